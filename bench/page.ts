// How long a student waits in the one-page handout: from opening the file to the first result, and from an edit to its result.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { handoutPage } from "../grader/handout/page.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { timesFaster, type Figure } from "./figure.js";
import { whichChromium } from "./find-browser.js";
import { inScratchFolder, median } from "./measure.js";

const OPENINGS = 3;
const EDITS = 20;
const PATIENCE_MS = 120_000;
const [ALL_PASS, ONE_FAILS] = ["Every public check passes", "Next: rollDie"];

/** `coldBaselineMs` is the time that tsc, eslint and jest take on one submission, each in a new process. */
export function benchPage(craps: Assignment, coldBaselineMs: number): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const file = path.join(folder, "handout.html");
    fs.writeFileSync(file, handoutPage({ assignments: [craps] }));
    const browser = await chromium.launch(whichChromium());
    try {
      const openings: number[] = [];
      let page!: Page;
      for (let count = 0; count < OPENINGS; count++) {
        await page?.close();
        // Each has a profile of its own, so nothing is cached.
        page = await browser.newPage({ offline: true });
        const start = performance.now();
        await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
        await shown(page, ONE_FAILS);
        openings.push(performance.now() - start);
      }
      const edits = await timeEdits(page, fs.readFileSync(path.join(craps.folder, "reference", "craps.ts"), "utf8"));
      return [
        timesFaster(
          `The page: opening to the first result, median of ${OPENINGS}`,
          median(openings),
          coldBaselineMs,
          1,
        ),
        timesFaster(`The page: an edit to its result, median of ${EDITS}`, median(edits), coldBaselineMs, 10),
      ];
    } finally {
      await browser.close();
    }
  });
}

/** Pastes a right program and a wrong one by turns, no two alike. */
async function timeEdits(page: Page, solution: string): Promise<number[]> {
  const mistaken = solution.replace("Math.random()", "Math.random() / 2");
  const times: number[] = [];
  await page.locator(".cm-content").focus();
  for (let count = 0; count < EDITS; count++) {
    const [program, verdict] = count % 2 === 0 ? [solution, ALL_PASS] : [mistaken, ONE_FAILS];
    await page.keyboard.press("ControlOrMeta+a");
    const start = performance.now();
    await page.keyboard.insertText(`${program}// Edit ${count}\n`);
    await shown(page, verdict);
    times.push(performance.now() - start);
  }
  return times;
}

function shown(page: Page, heading: string): Promise<unknown> {
  const isShown = `document.querySelector(".next-step h2")?.textContent.includes(${JSON.stringify(heading)})`;
  return page.waitForFunction(isShown, undefined, { polling: 10, timeout: PATIENCE_MS });
}
