// A made-up course of three assignments, for the pictures of its pages.
import fs from "node:fs";
import path from "node:path";
import { rollcall } from "../../test/support/cli.js";
import { packageRoot } from "../../test/support/package-root.js";

const COURSE = `formatVersion: 1
name: Programming 1 (made up)
timeZone: UTC
roster: roster.csv
graceDays: 3
assignments:
  craps:
    due: 2026-02-02 23:59
    download: craps
  rock-paper-scissors:
    due: 2026-02-16 23:59
    download: rock-paper-scissors
    late: { percent: 10 }
    submitted: { s01: 2026-02-18 09:00, s07: 2026-02-21 14:00 }
  yahtzee:
    due: 2026-03-02 23:59
    download: yahtzee
    weight: 2
    excused: [s09]
`;
/** The programs of examples/craps-class that the students hand in first. */
const CRAPS = (
  "wrong-several-at-once right-arrays wrong-rounded-die right-classes wrong-debug-print-left-in right-terse " +
  "wrong-eleven-wins-later wrong-cpp-file right-recursion wrong-banner-in-main wrong-first-roll-not-counted " +
  "right-verbose wrong-point-moves wrong-globals-and-snake-case right-odd-layout wrong-misspelt-function"
).split(" ");

/** What each student in turn makes of a later assignment. Undefined is nothing at all. */
function laterWork(assignment: string): (string | undefined)[] {
  const [right, starter] = ["reference", "starter"].map((kind) =>
    fs.readFileSync(path.join(packageRoot, "assignments", assignment, kind, `${assignment}.ts`), "utf8"),
  );
  const untidy = `${right}\nconst unused = 0;\n`;
  const unfair = right.replace("Math.floor(Math.random()", "Math.round(Math.random()");
  return assignment === "yahtzee"
    ? [untidy, right, unfair, right, untidy, starter, undefined, right, right]
    : [untidy, right, unfair, right, untidy, right, right, undefined, right, unfair];
}

/** Writes the course into a folder, and grades it. */
export function gradeMadeUpTerm(folder: string): void {
  const ids = CRAPS.map((_, index) => `s${String(index + 1).padStart(2, "0")}`);
  for (const [index, id] of ids.entries()) {
    const example = path.join(packageRoot, "examples", "craps-class", CRAPS[index]);
    fs.cpSync(example, path.join(folder, "craps", id), { recursive: true });
    for (const assignment of ["rock-paper-scissors", "yahtzee"]) {
      const programs = laterWork(assignment);
      const program = programs[index % programs.length];
      if (program === undefined) continue;
      fs.mkdirSync(path.join(folder, assignment, id), { recursive: true });
      fs.writeFileSync(path.join(folder, assignment, id, `${assignment}.ts`), program);
    }
  }
  const rows = ids.map((id, index) => `${id},Student ${id.slice(1)},${index < ids.length / 2 ? "A" : "B"}\n`);
  fs.writeFileSync(path.join(folder, "roster.csv"), `id,name,section\n${rows.join("")}`);
  fs.writeFileSync(path.join(folder, "course.yaml"), COURSE);
  const { status, stderr } = rollcall(["term"], { cwd: folder });
  if (status !== 0) throw new Error(stderr);
}
