// The fixture is what `rollcall init handout.zip` wrote in release 0797234, byte for byte. Never make it again.
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { shell } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { builtIn, contentsOf, handout, read, write } from "./support.js";

const files = unzipSync(fs.readFileSync(path.join(__dirname, "fixtures", "handout-0797234.zip")));
const workspace = path.join(temporaryFolder(files), "handout");
const { assignments } = JSON.parse(read(workspace, "rollcall/handout.json"));
const later = handout("later.zip", "craps");
const type = (command: string) => shell(command, workspace);

beforeAll(() => {
  for (const id of assignments)
    fs.cpSync(path.join(builtIn, id, "reference"), path.join(workspace, id), { recursive: true });
  expect(type("npm install")).toMatchObject({ status: 0 });
  expect(type(`node rollcall update "${later}"`)).toMatchObject({
    status: 0,
    output: expect.stringMatching(/Updated rollcall itself[^]*Next: npm install/),
  });
  expect(type("npm install")).toMatchObject({ status: 0 });
});

test("the work is kept, and so are the suites of assignments that the new handout leaves out", () => {
  expect(contentsOf(path.join(workspace, "craps"))).toMatchObject(contentsOf(path.join(builtIn, "craps/reference")));
  const suite = "rollcall/assignments/yahtzee/tests/public.test.ts";
  expect(read(workspace, suite)).toBe(Buffer.from(files[`handout/${suite}`]).toString());
});

test("the link to the edition is gone", () => {
  expect(fs.readdirSync(path.join(workspace, "node_modules"))).not.toContain("rollcall");
});

test("right work passes every public check, old and new", () => {
  const { status, output } = type("node rollcall check");
  expect(output.match(/^✓ \S+/gm)).toEqual(assignments.map((id: string) => `✓ ${id}`));
  expect(status).toBe(0);
});

test("npm test runs the example tests", () => {
  expect(type("npm test")).toMatchObject({ status: 0, output: expect.stringContaining("Suites: 5 passed, 5 total") });
});

test("the editor's compiler and ESLint find a mistake, and nothing else", () => {
  write(workspace, "craps/craps.ts", `${read(workspace, "craps/craps.ts")}export const bad_name: number = "six";\n`);
  expect(type("npx --no -- tsc").output.trim().split("\n")).toEqual([expect.stringContaining("is not assignable")]);
  const results: { messages: object[] }[] = JSON.parse(type("npx --no -- eslint --format json .").stdout);
  expect(results.flatMap(({ messages }) => messages)).toMatchObject([{ ruleId: "rollcall/names" }]);
});

test("old suites still fail the starter", () => {
  for (const id of assignments) expect(type(`node rollcall restore ${id}`).status).toBe(0);
  const results: { submissions: object[] }[] = JSON.parse(type("node rollcall check --json").stdout);
  expect(results.flatMap(({ submissions }) => submissions)).toMatchObject(
    assignments.map(() => ({ status: "graded", score: 0 })),
  );
});

test("a student who had edited package.json keeps it, and can still check and test", () => {
  const { scripts, ...rest } = JSON.parse(Buffer.from(files["handout/package.json"]).toString());
  const edited = JSON.stringify({ ...rest, scripts: { ...scripts, mine: "node --version" } });
  const own = path.join(temporaryFolder({ ...files, "handout/package.json": edited }), "handout");
  fs.cpSync(path.join(builtIn, "craps", "reference"), path.join(own, "craps"), { recursive: true });
  const commands = [
    "npm install",
    `node rollcall update "${later}"`,
    "npm install",
    "node rollcall check craps",
    "npm test craps",
  ];
  for (const command of commands) expect(shell(command, own)).toMatchObject({ status: 0 });
  expect(read(own, "package.json")).toContain("mine");
});
