import path from "node:path";
import { pathToFileURL } from "node:url";
import { remove } from "../../../grader/util/files/remove.js";
import { rollcall } from "../../support/cli.js";
import { rollcallInTerminal } from "../../support/terminal.js";
import { toyWorkspace } from "./workspace.js";

const run = (code: string, input = "") =>
  rollcall(["run", "toy"], { ...toyWorkspace("console", { "toy.ts": code }), input });

test("calls main once, exported or not, and a seed gives the same dice in Node and in the sandbox", () => {
  const { cwd, asSubmission } = toyWorkspace("console", {
    "toy.ts": `import { readLine } from "rollcall/kit";
      import { draw } from "./draw";
      async function main() { console.log(readLine("Name? "), draw(), draw()); }
      main();`,
    "draw.ts": `export const draw = (): number => Math.random();`,
  });
  const own = rollcall(["run", "--seed", "7"], { cwd, input: "Ann\n" });
  expect(own).toEqual({ status: 0, stderr: "", stdout: expect.stringMatching(/^Name\? Ann 0\.\d+ 0\.\d+\n$/) });
  expect(rollcall([...asSubmission, "--seed", "7"], { cwd, input: "Ann\n" })).toEqual(own);
});

test("an error names the student's line, and is no stack trace", () => {
  const { status, stderr } = run(`import { drawImage } from "rollcall/kit";
    interface Unused { a: number }

    export function main(): void {
      drawImage("dice-7", 0, 0, 8);
    }`);
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([
    "The program stopped at toy/toy.ts:5.",
    expect.stringContaining('no image called "dice-7"'),
    '  5 | drawImage("dice-7", 0, 0, 8);',
  ]);
});

test("a TODO is shown as what is left to do", () => {
  const { status, stdout } = run(`function roll() {
      // TODO: roll a die.
    }
    export function main() {
      /* TODO put it together */
      throw new Error("TODO: write main");
    }`);
  expect(status).toBe(0);
  expect(stdout).toContain("reached a TODO at toy/toy.ts:6.\n  TODO: write main");
  expect(stdout).toContain("Left to do in toy/toy.ts:\n  line 2: roll a die.\n  line 5: put it together\n");
});

test.each([
  ["a syntax error", `export function main() {\n  console.log("ran";\n}`, "syntax error at toy/toy.ts:2"],
  [
    "a brace that is never closed, where check does",
    `function roll() {\n  if (true) {\n}\n\nexport function main() {\n  roll();\n}\n`,
    "toy/toy.ts:3.\n  A { on this line or above it is never closed.",
  ],
  [
    "a misspelt import",
    `import { readline } from "rollcall/kit";\nexport const main = () => readline();`,
    "TypeError: readline is not a function",
  ],
  [
    "a misspelt class",
    `import { Dice } from "rollcall/kit";\nexport const main = () => new Dice();`,
    "TypeError: Dice is not a constructor",
  ],
  ["endless recursion", `export function main() {\n  main();\n}`, "calls itself"],
  ["a late error", `export function main() {\n  setTimeout(() => { throw "oops"; });\n}`, "oops"],
  [
    "an import that grading refuses",
    `import rl from "node:readline";\nexport const main = () => rl.x;`,
    "use readLine",
  ],
  ["a missing main", `// main\nexport const a = 1;`, "no function called main"],
])("explains %s", (_what, code, message) => {
  expect(run(code)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("a deleted file gets the way to restore it", () => {
  const { cwd } = toyWorkspace("console", { "toy.ts": "export function main() {}" });
  remove(path.join(cwd, "toy", "toy.ts"));
  expect(rollcall(["run", "toy"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("restore toy"),
  });
});

test("a breakpoint on a line of the student's file is hit", () => {
  const { cwd } = toyWorkspace("console", {
    "toy.ts": `type Unused = 1;\nexport function main() {\n  let n = 1;\n  n = 2;\n  n = 3;\n}`,
  });
  const { stdout } = rollcall(["run", "toy"], {
    cwd,
    env: {
      NODE_OPTIONS: `--require ${JSON.stringify(path.join(__dirname, "fixtures", "debugger.cjs"))}`,
      BREAKPOINT: JSON.stringify({ source: pathToFileURL(path.join(cwd, "toy", "toy.ts")).href, line: 5, column: 2 }),
    },
  });
  expect(stdout).toBe("paused in main, where n is 2\n");
});

test("a game that is stuck in a loop is ended, and the loop is named", async () => {
  const { cwd } = toyWorkspace("canvas", {
    "toy.ts": `import { startGame } from "rollcall/kit";
      export function main() {
        startGame({ onDraw() {}, onTick() {
          while (true) {}
        } });
      }`,
  });
  const program = rollcallInTerminal(["run", "toy"], { cwd });
  expect(await program.exitCode).toBe(1);
  expect(program.isRestored()).toBe(true);
  expect(program.text()).toMatch(/stopped at toy\/toy.ts:[34]\.\n.*loop that never ends/);
});

test("a silent loop is named after a while, and again when Ctrl-C stops it", async () => {
  const { cwd } = toyWorkspace("console", {
    "toy.ts": `import { readLine } from "rollcall/kit";
      function roll() {
        let face = 0;
        while (face === 0) face = Math.floor(Math.random() * 7);
        return String(face).repeat(9).split("").length;
      }
      export function main() {
        while (readLine("Again? ") === "y") {
          let sum = 0;
          while (sum !== 7) {
            sum = roll();
          }
        }
      }`,
  });
  const program = rollcallInTerminal(["run", "toy"], { cwd });
  await program.waitFor("Again?");
  program.type("y\r");
  await program.waitFor(/still busy in the loop at toy\/toy.ts:10\.\n {2}10 \| while \(sum !== 7\) \{\nIf it is stuck/);
  program.press("ctrl-c");
  expect(await program.exitCode).toBe(130);
  expect(program.text()).toMatch(/Ctrl-C stopped the program in the loop at toy\/toy.ts:10\.\n {2}10 \| .*$/);
});

test("a program that prints as it works is left in peace, and Ctrl-C still ends it at a prompt", async () => {
  const { cwd } = toyWorkspace("console", {
    "toy.ts": `import { readLine } from "rollcall/kit";
      export function main() {
        for (let second = 1; second <= 7; second++) {
          const start = process.cpuUsage();
          while (process.cpuUsage(start).user + process.cpuUsage(start).system < 1e6);
          console.log(second);
        }
        readLine("Done? ");
      }`,
  });
  const program = rollcallInTerminal(["run", "toy"], { cwd });
  await program.waitFor("Done?");
  program.press("ctrl-c");
  expect(await program.exitCode).toBe(130);
  expect(program.text()).toMatch(/^1\n2\n3\n4\n5\n6\n7\nDone\?/);
});
