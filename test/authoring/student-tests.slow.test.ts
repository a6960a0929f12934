import path from "node:path";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { write } from "../workspace/support.js";

const FAULTS = `
formatVersion: 1
variants:
  - { name: heads is the upper half, edits: [{ find: "< 0.5", replace: ">= 0.5" }] }
  - { name: biased, edits: [{ find: "< 0.5", replace: "< 0.8" }] }
rules:
  - title: The coin is fair
    faults:
      - { name: it is always heads, find: "< 0.5", replace: "< 2" }
      - { name: the sides change places, find: '"heads" : "tails"', replace: '"tails" : "heads"' }
  - title: countHeads counts the heads
    faults:
      - { name: the count starts at 1, find: "heads = 0", replace: "heads = 1" }
`;

test("verify names what would make the grading of students' tests unfair", () => {
  const cwd = temporaryFolder();
  expect(rollcall(["new", "coins"], { cwd }).status).toBe(0);
  const folder = path.join(cwd, "coins", "samples", "student-tests");
  write(folder, "faults.yaml", FAULTS);
  write(
    folder,
    "a.test.ts",
    'import { countHeads } from "./coins";\ntest("none", () => expect(countHeads(0)).toBe(0));',
  );

  const { status, stdout } = rollcall(["verify", "./coins", "--seeds", "1"], { cwd });
  expect(stdout.match(/^ *- .*/gm)).toEqual([
    expect.stringContaining('the variant "biased" is not right'),
    expect.stringContaining("no check fails when the sides change places"),
    expect.stringContaining('example test earns points in "Your tests try the rule: The coin is fair"'),
    expect.stringContaining('the sample tests lose points in "Your tests try the rule: The coin is fair"'),
  ]);
  expect(status).toBe(1);
});
