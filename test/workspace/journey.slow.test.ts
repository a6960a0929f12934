// A student's whole path, in a workspace outside the checkout, with the edition that the handout carries.
import fs from "node:fs";
import path from "node:path";
import { rollcall, shell } from "../support/cli.js";
import { nodeInTerminal, TerminalProgram } from "../support/terminal.js";
import { builtIn, handout, read, write } from "./support.js";

const solution = read(builtIn, "craps/reference/craps.ts");
const miscounting = solution.replace("let rolls = 1;", 'let rolls = 0;\n  console.log("First sum:", firstSum);');
let workspace = "";

const type = (command: string, folder = ".") => shell(command, path.join(workspace, folder));

/** Saves as many editors do: to a new file, which then takes the old one's name. */
function save(program: string) {
  write(workspace, "craps/.craps.ts.swap", program);
  fs.renameSync(path.join(workspace, "craps/.craps.ts.swap"), path.join(workspace, "craps/craps.ts"));
}

const gradeOf = (file: string) =>
  JSON.parse(
    rollcall(["grade", "craps", path.join(workspace, file), "--json"], { cwd: path.dirname(workspace) }).stdout,
  ).submissions[0];

beforeAll(() => {
  workspace = handout("week 1 (2)", "craps");
  // As on a disk that takes no links.
  const { status, output } = type("npm install --no-bin-links --ignore-scripts");
  if (status !== 0) throw new Error(output);
});

test("the installed workspace has no link in it", () => {
  const entries = fs.readdirSync(workspace, { recursive: true, withFileTypes: true });
  expect(entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name)).toEqual([]);
});

test("from the starter to full marks on the watch screen, with mistakes on the way", async () => {
  const screen =
    process.platform === "win32"
      ? nodeInTerminal(["rollcall", "check", "--watch"], { cwd: workspace })
      : new TerminalProgram("npm", ["start"], { cwd: workspace });
  expect(await screen.waitFor("Next: rollDie")).toContain("not your grade");
  screen.press("s");
  await screen.waitFor("more below");
  screen.press("s");

  save(solution.replace("const SIDES = 6;", 'const SIDES: number = "6";'));
  await screen.waitFor("Next: compiles");
  save(miscounting);
  await screen.waitFor("Next: playGame");
  await screen.waitFor(/\d+ \| [^]*Hint:/);
  screen.press("p");
  expect(await screen.waitFor("Press Enter")).toContain("First sum:");
  screen.press("enter");
  await screen.waitFor("Next: playGame");
  screen.press("t");
  await screen.waitFor("Calls");
  screen.press("q");
  await screen.waitFor("Next: playGame");

  save(solution);
  await screen.waitFor("Every public check passes");
  screen.press("r");
  await screen.waitFor("number of games");
  screen.type("2\r");
  await screen.waitFor(/Out of 2 games[^]*Press Enter/);
  screen.press("enter");
  await screen.waitFor("Every public check passes");

  screen.press("u");
  await screen.waitFor("partner's full name");
  screen.type("Student 018\r");
  await screen.waitFor("Your own full name");
  screen.type("Student 017\r");
  await screen.waitFor(/craps-submission\.zip[^]*Press Enter/);
  screen.press("enter");
  await screen.waitFor("Every public check passes");
  screen.press("q");
  expect(await screen.exitCode).toBe(0);
  expect(screen.isRestored()).toBe(true);

  const graded = gradeOf("craps-submission.zip");
  expect(graded).toMatchObject({ score: 100, maxScore: 100 });
  expect(graded.notes.join()).toContain("Student 017 and Student 018");
});

test("a public check has the same verdict here as in grade", () => {
  save(miscounting.replace("const SIDES", "let unused_name = 1;\nconst SIDES"));
  const { status, stdout } = type("node rollcall check --json");
  const publicChecks = (submission: { criteria: { checks: { visibility: string; status: string }[] }[] }) =>
    submission.criteria.flatMap(({ checks }) => checks).filter(({ visibility }) => visibility === "public");
  const here = publicChecks(JSON.parse(stdout).submissions[0]);

  expect(status).toBe(1);
  expect(new Set(here.map((check) => check.status))).toEqual(new Set(["passed", "failed"]));
  expect(here).toEqual(publicChecks(gradeOf("craps")));
});

test("the replay command works when pasted, from the assignment's folder too", () => {
  save(miscounting);
  const [, command] = /Replay: +(.*)/.exec(type("node rollcall check", "craps").output)!;
  expect(type(command, "craps").output).toContain("First sum:");
});

test("the editor's compiler and lint settings find what the grader counts", () => {
  save(solution.replace("const SIDES", 'export const bad_name: number = "six";\nconst SIDES'));
  expect(type("node node_modules/typescript/bin/tsc").output.trim().split("\n")).toEqual([
    expect.stringMatching(/craps\.ts\(12,.*'string' is not assignable/),
  ]);
  const [file] = JSON.parse(type("node node_modules/eslint/bin/eslint.js --format json craps/craps.ts").stdout);
  expect(file.messages).toMatchObject([{ ruleId: "rollcall/names", line: 12 }]);
});

test("npm test runs the student's tests, with scripted dice and input, on a program that forgot its exports", () => {
  save(`${solution.replaceAll("export function", "function")}\nmain();\n`);
  write(
    workspace,
    "craps/more.test.ts",
    `import { printedBy, scriptDice, scriptInput } from "rollcall/scripted";
     import { main } from "./craps";
     test("one game", () => {
       scriptInput("1");
       scriptDice(2, 2, 5, 6, 3, 4);
       expect(printedBy(main)).toContain("Game 1 lose, number of rolls 3");
     });
     test("a script ends with its test", () => expect(main).toThrow("no input was left"));`,
  );
  expect(type("npm test")).toMatchObject({ status: 0, output: expect.stringContaining("3 passed, 3 total") });
});

test("the edition takes in the next handout, and checks it with nothing more installed", () => {
  save(solution);
  expect(type(`node rollcall update "${handout("week 2.zip", "whack-a-mole")}"`).output).toContain("New assignment");
  const { status, output } = type("node rollcall check");
  expect(status).toBe(1);
  expect(output).toMatch(/craps +all \d+ public checks pass\n.*whack-a-mole +\d+ of \d+ public checks pass/);
});
