import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { remove } from "../../grader/util/files/remove.js";
import { withPage } from "./camera.js";
import { gradeMadeUpTerm } from "./made-up-term.js";
import { photographMarking } from "./marking-picture.js";

const PICTURES = [
  { name: "report.png", page: "results/craps/report.html", width: 1100, height: 1166 },
  { name: "feedback.png", page: "results/craps/feedback/s01.html", width: 940, height: 945 },
  { name: "term.png", page: "term/term.html", width: 1100, height: 1180 },
];

/** The top of each kind of page, and the marking page. */
export async function makePagePictures(folder: string): Promise<void> {
  const course = fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-pictures-"));
  try {
    gradeMadeUpTerm(course);
    await withPage(async (tab) => {
      for (const { name, page, ...size } of PICTURES) {
        await tab.setViewportSize(size);
        await tab.goto(pathToFileURL(path.join(course, page)).href);
        await tab.screenshot({ path: path.join(folder, name) });
        console.log(path.join(folder, name));
      }
      await photographMarking(tab, course, path.join(folder, "marking.png"));
    });
  } finally {
    remove(course);
  }
}
