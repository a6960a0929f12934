import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { remove } from "../../grader/util/files/remove.js";
import { packageRoot } from "../../test/support/package-root.js";
import { rollcallInTerminal } from "../../test/support/terminal.js";
import { snapshot, type Snapshot } from "./screen-html.js";

const STUDENT = "student-017";

/** The grade of a made-up craps submission with a common mistake: 11 still wins once the point is set. */
export async function feedbackScreen(): Promise<Snapshot> {
  const solution = fs.readFileSync(path.join(packageRoot, "assignments", "craps", "reference", "craps.ts"), "utf8");
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-pictures-"));
  try {
    fs.mkdirSync(path.join(folder, STUDENT));
    const mistaken = solution.replace("sum === point", "sum === point || sum === 11");
    fs.writeFileSync(path.join(folder, STUDENT, "craps.ts"), mistaken);
    const program = rollcallInTerminal(["grade", "craps", STUDENT], { cwd: folder, rows: 100 });
    await program.exitCode;
    if (!program.text().includes("Hint:")) throw new Error(`The grade shows no feedback:\n${program.text()}`);
    return snapshot(program, program.text().split("\n").length);
  } finally {
    remove(folder);
  }
}
