import path from "node:path";
import type { ClassResult } from "../../grader/model/result.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { contentsOf, handout, ownAssignment, read } from "../workspace/support.js";

test("the games and graph go in when asked for, with a warning", () => {
  const target = path.join(temporaryFolder(), "extras");
  const { stderr } = rollcall(["init", target, "craps", "--with-games", "--with-graph"]);
  expect(stderr).toContain("can recover their code");
  expect(Object.keys(contentsOf(path.join(target, "rollcall", "dist")))).toEqual(
    expect.arrayContaining(["grader/engine/graph/find-calls.js", "assignments/craps/reference/craps.js"]),
  );
});

test("a course gives its deadline and lint rules, and keeps its seed and roster", () => {
  const course = temporaryFolder({
    "roster.csv": "id,name\ns017,Student 017\n",
    "course.yaml": `formatVersion: 1
seed: a-very-secret-seed
timeZone: America/New_York
roster: roster.csv
lint: [variable-comments]
assignments:
  craps:
    due: 2030-03-04 23:59
`,
  });
  const workspace = handout("course", "craps", "--course", path.join(course, "course.yaml"));
  expect(Object.values(contentsOf(workspace)).join("")).not.toMatch(/a-very-secret-seed|Student 017/);
  const { stdout } = rollcall(["check"], { cwd: workspace });
  expect(stdout).toMatch(/Due .*2030/);
  expect(JSON.parse(read(workspace, "rollcall/handout.json")).terms.craps.rubric.extraLint).toEqual([
    "variable-comments",
  ]);
});

test("every voided public check is voided for students too, and no hidden one is named", () => {
  const own = ownAssignment("lab", {
    "tests/public.test.ts": `describe("rollDie", () => { test.each([1, 2])("case %i", () => expect(1).toBe(2)); });`,
    "tests/hidden.test.ts": `describe("rollDie", () => { test("a secret case", () => {}); });`,
  });
  const voided = ["rollDie case 2", "no top-level variable changes", "a secret case"];
  const course = temporaryFolder({
    "course.yaml": JSON.stringify({ formatVersion: 1, assignments: { lab: { void: voided } } }),
  });
  const workspace = handout("voided", own, "--course", path.join(course, "course.yaml"));
  const { submissions }: ClassResult = JSON.parse(rollcall(["check", "--json"], { cwd: workspace }).stdout);
  const checks = submissions[0].criteria.flatMap((criterion) => criterion.checks);
  expect(checks.filter(({ status }) => status === "voided").map(({ name }) => name)).toEqual([
    "case 2",
    "no top-level variable changes",
  ]);
  expect(read(workspace, "rollcall/handout.json")).not.toContain("a secret case");
});
