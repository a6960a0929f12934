import { execFileSync } from "node:child_process";
import type { StudentResult } from "../../grader/class/policy/student-result.js";
import { packageRoot } from "../support/package-root.js";

/** In Node itself, since jest cannot load string-width. */
function classTable(results: StudentResult[]) {
  const script = `import { classTable } from "./dist/grader/cli/terminal/class-table.js";
    process.stdout.write(classTable(${JSON.stringify(results)}));`;
  return execFileSync(process.execPath, ["--input-type=module"], { cwd: packageRoot, input: script, encoding: "utf8" });
}

const student = (id: string, fields: Partial<StudentResult>): StudentResult => ({
  ...{ id, status: "graded", score: 100, maxScore: 100, notes: [], flags: [], criteria: [], aliases: [], version: "" },
  ...fields,
});
const criteria = (score: number) => [
  { id: "main", title: "", score: 90, maxScore: 90, checks: [] },
  { id: "style", title: "", score, maxScore: 10, checks: [] },
];

test("the table lines up in any script, keeps escape codes as text, and never rounds up to full marks", () => {
  const table = classTable([
    student("s1", { name: "学生 001", criteria: criteria(10) }),
    student("s2", { name: "\u001b[2J\n", score: 99.5, criteria: criteria(9.5) }),
    student("s3", { status: "error", score: null, notes: ["It ran out of memory."] }),
  ]);
  expect(table.split("\n")).toEqual([
    "Student  Name      Score  Lost points on",
    "s1       学生 001    100",
    "s2       \\x1b[2J    99.5  style",
    "s3                 error  The grader failed. It ran out of memory.",
    "",
    "3 students: 2 graded, 1 on which the grader failed.",
    "Of those graded: median 99.75, mean 99.75, out of 100. Full marks: 1.",
  ]);
});

test("a criterion that nobody has marked yet is not one on which points were lost", () => {
  const design = { id: "design", title: "", score: 0, maxScore: 10, manual: true, checks: [] };
  const table = classTable([
    student("s1", { criteria: [...criteria(10), design] }),
    student("s2", { criteria: [...criteria(10), { ...design, marked: true }] }),
  ]);
  expect(table.split("\n").slice(1, 3)).toEqual(["s1         100", "s2         100  design"]);
});
