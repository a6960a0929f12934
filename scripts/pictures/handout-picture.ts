import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { remove } from "../../grader/util/files/remove.js";
import { rollcall } from "../../test/support/cli.js";
import { packageRoot } from "../../test/support/package-root.js";
import { withPage } from "./camera.js";

/** The one-page handout, as it points at a slip in a craps program. */
export async function makeHandoutPicture(folder: string): Promise<void> {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-pictures-"));
  try {
    rollcall(["init", "week-3.html", "craps"], { cwd });
    const program = fs.readFileSync(path.join(packageRoot, "assignments", "craps", "reference", "craps.ts"), "utf8");
    await withPage(async (tab) => {
      tab.setDefaultTimeout(120_000);
      await tab.setViewportSize({ width: 1360, height: 850 });
      await tab.goto(pathToFileURL(path.join(cwd, "week-3.html")).href);
      await tab.locator(".cm-content").focus();
      await tab.keyboard.press("ControlOrMeta+a");
      await tab.keyboard.insertText(program.replace("Math.floor", "Math.round"));
      await tab.locator(".excerpt").waitFor();
      await tab.locator(".next-step .place").click();
      await tab.screenshot({ path: path.join(folder, "handout.png") });
      console.log(path.join(folder, "handout.png"));
    });
  } finally {
    remove(cwd);
  }
}
