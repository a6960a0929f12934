// A new assignment is sound. Each test breaks one in one way, and verify must say how and where.
import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../grader/host/load-assignment.js";
import { newAssignment } from "../../grader/authoring/new-assignment.js";
import { createEngine } from "../../grader/host/create-engine.js";
import { readSamples } from "../../grader/authoring/verify/samples.js";
import { verify } from "../../grader/authoring/verify/verify.js";
import { temporaryFolder } from "../support/folders.js";

const engine = createEngine({ jobs: 1 });
afterAll(() => engine.close());

async function made(from?: string) {
  const folder = path.join(temporaryFolder(), "coin");
  await newAssignment(folder, from);
  return folder;
}

async function changed(file: string, find: string | RegExp, replacement: string) {
  const folder = await made();
  const text = fs.readFileSync(path.join(folder, file), "utf8");
  expect(text).toMatch(find);
  fs.writeFileSync(
    path.join(folder, file),
    text.replace(find, () => replacement),
  );
  return folder;
}

const verified = (folder: string, mutants = false) => verify(loadAssignment(folder), engine, { seeds: 3, mutants });
const HIDDEN = "tests/hidden.test.ts";
const MAIN = 'describe("main", () => {';

test("a new assignment is sound, mutants and all", async () => {
  expect(await verified(await made(), true)).toMatchObject({ problems: [], mutation: { survivors: [] } });
});

test("a copy of a built-in assignment has its own id", async () => {
  const { id, title, folder } = loadAssignment(await made("craps"));
  expect({ id, title }).toEqual({ id: "coin", title: "Craps" });
  expect(fs.existsSync(path.join(folder, HIDDEN))).toBe(true);
});

test("a copy can be made inside its original", async () => {
  const original = await made();
  await newAssignment(path.join(original, "second"), original);
  expect(fs.readdirSync(path.join(original, "second"))).toEqual(
    fs.readdirSync(original).filter((name) => name !== "second"),
  );
});

test("new says what the example is, and that a built-in id still means the built-in assignment", async () => {
  const said = await newAssignment(path.join(temporaryFolder(), "craps"), undefined);
  expect(said).toMatch(/tossing coins[^]*craps alone means the built-in/);
});

test("new never overwrites", async () => {
  await expect(newAssignment(await made(), undefined)).rejects.toThrow("exists already");
});

test.each([
  [
    "a criterion with no check",
    "assignment.yaml",
    "  - id: style",
    "  - { id: extra, title: More, points: 1 }\n  - id: style",
    /assignment.yaml:\d+: the criterion "extra" has no check/,
  ],
  [
    "a describe with no criterion",
    HIDDEN,
    MAIN,
    'describe("mian", () => {',
    /hidden.test.ts:\d+: describe\("mian"\) names no criterion. Did you mean "main"/,
  ],
  [
    "a starter with another signature",
    "starter/coin.ts",
    "tosses: number",
    "tosses: string",
    /starter\/coin.ts:8: countHeads differs from reference\/coin.ts:9/,
  ],
  [
    "a starter that does not compile cleanly",
    "starter/coin.ts",
    "// TODO: use",
    "const unused = 1; //",
    /starter must compile cleanly/,
  ],
  [
    "a check that depends on the seed",
    HIDDEN,
    MAIN,
    `${MAIN} test("is lucky " + chooser("x").between(1, 1e9), () => {});`,
    /depends on the seed/,
  ],
  [
    "a check that depends on order",
    HIDDEN,
    MAIN,
    `${MAIN} let ran = false; test("first", async () => { ran = true; }); test("second", async () => expect(ran).toBe(true));`,
    /hidden.test.ts:\d+: the check "second" depends on the order/,
  ],
  [
    "a check that crashes",
    HIDDEN,
    MAIN,
    `${MAIN} test("crashes", async () => { [][0].x; });`,
    /"crashes" met something that it did not expect/,
  ],
  [
    "a transcript that is not printed",
    "spec.md",
    "were heads",
    "came up heads",
    /spec.md:7: the reference does not print this transcript/,
  ],
  [
    "a transcript that is not printed, with a space after its fence",
    "spec.md",
    "transcript\nHow many",
    "transcript \nHow few",
    /spec.md:6: the reference does not print this transcript/,
  ],
  [
    "an example test that the reference fails",
    "starter/coin.test.ts",
    ".not.toBe",
    ".toBe",
    /starter\/coin.test.ts: an example test fails on the reference[^]*give different sides[^]*Expected: "tails"/,
  ],
  [
    "a mistake that loses more than it names",
    "samples/samples.yaml",
    "loses: [countHeads]",
    "loses: [main]",
    /one-toss-short loses "countHeads", and should not/,
  ],
  [
    "a hint that does not fire",
    "samples/samples.yaml",
    "below 0.5",
    "try harder",
    /biased-coin is never told "try harder"/,
  ],
])("%s", async (_what, file, find, replacement, problem) => {
  expect((await verified(await changed(file, find, replacement))).problems.join("\n")).toMatch(problem);
});

test("a public suite that init would refuse", async () => {
  const folder = await changed(
    "tests/public.test.ts",
    "import { explain",
    'import "./hidden-cases.js";\nimport { explain',
  );
  fs.writeFileSync(path.join(folder, "tests", "hidden-cases.ts"), "export const cases = [];");
  expect((await verified(folder)).problems).toEqual([expect.stringContaining("which students must not get")]);
});

test("beside the right samples, a note is passed over and a loose program is refused", async () => {
  const assignment = loadAssignment(await made());
  const add = (name: string) => fs.writeFileSync(path.join(assignment.folder, "samples", "right", name), "");
  add("README.md");
  expect(readSamples(assignment).right.map(({ name }) => name)).toEqual(["samples/right/other-style"]);
  add("coin.ts");
  expect(() => readSamples(assignment)).toThrow("Move it into a folder of its own");
});

test("a surviving mutant", async () => {
  const { problems, mutation } = await verified(
    await changed("tests/program.ts", "expect(counted).toBe(heads);", "void counted;"),
    true,
  );
  expect(problems.join()).toContain("Fewer than 95% of the mutants");
  expect(mutation?.survivors).toContainEqual(
    expect.objectContaining({ line: 13, within: "countHeads", change: "dropped heads++;" }),
  );
});

test("a mistyped setting is named with its line", async () => {
  const folder = await changed("assignment.yaml", "points: 3", "pionts: 3");
  expect(() => loadAssignment(folder)).toThrow(/line \d+: "pionts" is not a setting here. Did you mean "points"/);
});

test("a mistake that earns more or less than its range is named, with what it pays for", async () => {
  const { problems } = await verified(await changed("samples/samples.yaml", /score: \[.*\]/, "score: [1, 2]"));
  expect(problems).toEqual([expect.stringMatching(/earns [\d.]+%, and should earn 1 to 2\. It pays for: /)]);
});

test("a copy is told what the solution of its original earns", async () => {
  const folder = await made(await made());
  const { original } = await verify(loadAssignment(folder), engine, { seeds: 1 });
  expect(original).toEqual({ name: "coin", percent: 100 });
});
