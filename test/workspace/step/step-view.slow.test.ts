// The step view, in a real pseudo-terminal.
import fs from "node:fs";
import path from "node:path";
import { see } from "../../arcade/tour.js";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { packageRoot } from "../../support/package-root.js";
import { rollcallInTerminal, type TerminalProgram } from "../../support/terminal.js";
import { toyWorkspace } from "../run/workspace.js";

const solution = path.join(packageRoot, "assignments", "craps", "reference", "craps.ts");
const DICE = `import { readLine } from "rollcall/kit";
function roll(): number {
  return Math.floor(Math.random() * 6) + 1;
}
export function main(): void {
  const name = readLine("Name? ");
  const sum = roll() + roll();
  console.log(name, "rolled", sum);
}
`;

async function open(args: string[], options?: Parameters<typeof rollcallInTerminal>[1]) {
  const view = rollcallInTerminal(args, options);
  await see(view, "q quit");
  return view;
}

function after(view: TerminalProgram, keys: string[], wanted: string | RegExp) {
  view.press(...keys);
  return see(view, wanted);
}

const END = "\x1b[F";

test("a file is stepped through both ways, on typed input and chosen dice", async () => {
  const view = await open(["step", "dice.ts"], { cwd: temporaryFolder({ "dice.ts": DICE }) });
  expect(view.text()).toMatch(/► +5 export function main/);
  await after(view, ["right", "space"], "waits for input");
  // At a prompt, q and the digits are only text.
  expect(await after(view, ["q", "1", "x", "backspace", "enter"], /► +7 /)).toContain('* name = "q1"');
  const lit = view.find("const sum");
  expect([view.cell(lit.x, lit.y).background, view.cell(lit.x, lit.y - 1).background]).toEqual([11, undefined]);

  await after(view, ["6", "5"], "Next dice: [6] [5]");
  const inside = await after(view, ["right", "o"], "roll returns 6");
  expect(inside).toMatch(/roll\(\) line 3\n.*main\(\) line 7/);
  expect(inside).toMatch(/▷ +7 /);
  await after(view, ["o", "o", "right"], "sum = 11");
  await after(view, [END], "q1 rolled 11");

  view.clickOn("const sum");
  expect(await see(view, /► +7 /)).not.toMatch(/sum = 11|rolled 11/);
  await after(view, ["1", "2", "down"], "sum = 3");
  expect(await after(view, ["v"], /^Variables/)).toContain("sum = 3");
  await after(view, ["v", "up"], /► +7 /);
  await after(view, ["left"], /► +6 /);
  await after(view, ["i", "B", "o", "enter", END], "Bo rolled 3");

  await after(view, ["?"], "type the last input again");
  view.press("q");
  expect(await view.exitCode).toBe(0);
  expect(view.isRestored()).toBe(true);
});

test("a student steps through their own work, and it fills a window of any size", async () => {
  const { cwd } = toyWorkspace("console", { "toy.ts": DICE });
  const view = await open(["step", "--dice", "3,4", "--input", "Al"], {
    cwd,
    columns: 240,
    rows: 67,
    env: { NO_COLOR: "1" },
  });
  await after(view, [END], "Al rolled 7");
  expect(view.lines()[66]).toContain("q quit");
  expect(view.lines()[0]).toHaveLength(240);
  view.resize(60, 16);
  await see(view, () => view.lines()[15].startsWith("←→ step"));
  expect(view.text()).toContain("Al rolled 7");
});

test("a failed check opens at the call that it made, beside what it expected", async () => {
  const wrong = fs.readFileSync(solution, "utf8").replace("sum === 7 || sum === 11", "sum === 11");
  const cwd = temporaryFolder({ "student/craps.ts": wrong });
  const view = await open(["replay", "craps", "playGame wins on a first roll of 7", "student", "--step"], { cwd });
  expect(view.text()).toMatch(/playGame\(\) is called/);
  expect(view.text()).toMatch(/Rolls: +3\+4/);
  await after(view, ["down", "down"], "firstSum = 7");
  await after(view, [END], "the check fails");
});

test("what a program prints cannot steer the terminal, and it reaches no file", async () => {
  const program = `const title = "\\x1b]0;taken\\x07\\x1b[2J";\nconsole.log(title);\nrequire("fs").writeFileSync("made.txt", title);`;
  const cwd = temporaryFolder({ "a.js": program });
  const view = await open(["step", "a.js"], { cwd });
  await after(view, [END], "stopped with");
  expect(view.output).not.toMatch(/\p{Cc}(\]0;|\[2J)/u);
  expect(fs.readdirSync(cwd)).toEqual(["a.js"]);
});

test("a solution is shown only with --reference", async () => {
  for (const args of [
    ["step", "craps"],
    ["step", solution],
    ["step", "craps", path.dirname(solution)],
    ["replay", "craps", "playGame counts its rolls", solution, "--step"],
  ]) {
    expect(rollcall(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("add --reference") });
  }
  expect((await open(["step", "craps", "--reference"])).text()).toContain("const SIDES = 6");
});

test.each([
  [["gone.ts"], "There is no file gone.ts"],
  [["empty.ts"], "empty.ts is empty"],
  [["empty.ts", "--dice", "7"], "faces from 1 to 6"],
  [[], "Step through what?"],
])("step %j is refused", (args, reason) => {
  const { status, stderr } = rollcall(["step", ...args], { cwd: temporaryFolder({ "empty.ts": "" }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
