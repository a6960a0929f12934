import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { cliPath } from "../../test/support/cli.js";

const RUBRIC = `
    markers: { North: A, South: B }
    manual:
      - { id: design, title: Small functions with one job each, points: 10 }
      - { id: fun, title: Fun to play, points: 4 }
    countUp: [fun]
    rubric:
      - { id: long, title: This function does several jobs, points: -3, criterion: design }
      - { id: names, title: Names do not say what they hold, points: -2, criterion: design }
      - { id: lively, title: Lively messages, points: 2, criterion: fun }
      - { id: vague, title: Comments repeat the code, points: -1 }`;

/** Gives the graded term's craps a rubric, marks a submission by keyboard, and saves a picture of the page. */
export async function photographMarking(tab: Page, course: string, file: string): Promise<void> {
  const courseFile = path.join(course, "course.yaml");
  fs.writeFileSync(courseFile, fs.readFileSync(courseFile, "utf8").replace("  craps:", `$&${RUBRIC}`));
  const server = spawn(process.execPath, [cliPath, "mark", "results/craps", "--no-open"], { cwd: course });
  try {
    const [output] = await once(server.stdout, "data");
    await tab.setViewportSize({ width: 1280, height: 720 });
    await tab.goto(/http:\S+/.exec(String(output))![0]);
    await tab.getByRole("button", { name: "North" }).click();
    await tab.locator(".cursor").waitFor();
    await tab.keyboard.type("sStudent 07\n");
    await tab.getByText("once the point is set").waitFor();
    await tab.keyboard.type("]]1fcWhich rolls matter once the point is set?\n");
    await tab.getByText("Saved and scored").waitFor();
    await tab.screenshot({ path: file });
    console.log(file);
  } finally {
    server.kill("SIGINT");
    await once(server, "close");
  }
}
