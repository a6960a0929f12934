// fixtures/format-1 is what a release wrote, for made-up students. Every later release must open it, so never renew it.
import fs from "node:fs";
import path from "node:path";
import { parseHandout } from "../../../grader/workspace/handout.js";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";

const fixture = path.join(__dirname, "fixtures", "format-1");

function copy() {
  const cwd = temporaryFolder();
  fs.cpSync(fixture, cwd, { recursive: true });
  return { cwd };
}

test("grading again keeps its marks, comments and replacement", () => {
  const { status, stdout } = rollcall(
    ["grade", "craps", "class", "--out", "results", "--course", "course.yaml", "--json"],
    copy(),
  );
  expect(status).toBe(0);
  const [first, second] = JSON.parse(stdout).submissions;
  expect(first).toMatchObject({ name: "Student 001", score: 104.5, comments: ["Tidy helpers."], flags: [] });
  expect(second.criteria.at(-1)).toMatchObject({ id: "design", score: 3 });
  expect(second.notes).toContain("Graded emailed.ts as craps.ts.");
});

test("gradebook reads its results", () => {
  const { stdout } = rollcall(["gradebook", "results"], copy());
  expect(stdout).toMatch(/s001,Student 001,.*104\.5/);
  expect(stdout).toMatch(/s002,Student 002,.*98\.8/);
});

test("a workspace's record of its handout opens", () => {
  const { assignments, terms } = parseHandout(fs.readFileSync(path.join(fixture, "handout.json")), "handout.json");
  expect(assignments).toEqual(["craps"]);
  expect(terms.craps.rubric.criteria.at(-1)).toMatchObject({ id: "design", points: 5, manual: true });
});

test("its course file is asked for once, and is not dropped in silence", () => {
  const place = copy();
  const refused = rollcall(["grade", "craps", "class", "--out", "results"], place);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("--course FILE")]);

  // The release kept a copy of the graded files, and with that the folder needs no download.
  fs.cpSync(path.join(place.cwd, "class/s001"), path.join(place.cwd, "results/submissions/s001"), { recursive: true });
  expect(rollcall(["grade", "results", "--course", "course.yaml", "--no-locate"], place).status).toBe(0);
  const [first, second] = JSON.parse(rollcall(["grade", "results", "--json", "--no-locate"], place).stdout).submissions;
  expect(first).toMatchObject({ score: 104.5, comments: ["Tidy helpers."], flags: [] });
  expect([second.criteria.at(-1).score, second.flags]).toEqual([3, []]);
  expect(second.notes).toContain("Graded emailed.ts as craps.ts.");
});
