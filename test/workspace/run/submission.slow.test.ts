import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { cliPath, rollcall } from "../../support/cli.js";
import { rollcallInTerminal } from "../../support/terminal.js";
import { toyWorkspace } from "./workspace.js";

test("a console submission reaches no file, and its escape codes stay text", () => {
  const code = `import fs from "node:fs";
    import { readLine } from "rollcall/kit";
    export function main() {
      console.log("\\x1b[31mred\\x1b[0m \\x1b[2J");
      readLine("\\x1b]0;title\\x07> ");
      fs.writeFileSync("escaped.txt", "");
    }`;
  const { cwd, asSubmission } = toyWorkspace("console", { "toy.ts": code });
  fs.writeFileSync(path.join(cwd, "work.zip"), zipSync({ "work/toy.ts": strToU8(code) }));
  const { status, stdout, stderr } = rollcall([...asSubmission.slice(0, 2), "work.zip", "--trust"], {
    cwd,
    input: "\n",
  });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "red \\x1b[2J\n\\x1b]0;title\\x07> " });
  expect(stderr).toContain('work/toy.ts:6.\n  "node:fs" cannot be imported here');
  expect(fs.existsSync(path.join(cwd, "escaped.txt"))).toBe(false);
});

test("a slow reader gets all that a program printed before it crashed", async () => {
  const { cwd, asSubmission } = toyWorkspace("console", {
    "toy.ts": `export function main() {\nfor (let i = 0; i < 9000; i++) console.log("x".repeat(99));\nthrow 1;\n}`,
  });
  const child = spawn(process.execPath, [cliPath, ...asSubmission], { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const printed = child.stdout.pipe(new PassThrough());
  await setTimeout(4000);
  expect((await text(printed)).length).toBe(900_000);
});

test("an endless loop is stopped, and long honest output is not", () => {
  const { cwd, asSubmission } = toyWorkspace("console", {
    "toy.ts": `export function main() {\nfor (let i = 0; i < 5000; i++) console.log("x".repeat(99));\nwhile (true) {}\n}`,
  });
  const { status, stdout, stderr } = rollcall(asSubmission, { cwd });
  expect([status, stdout.length]).toEqual([1, 500_000]);
  expect(stderr).toContain("stuck in a loop");
});

test("a canvas submission is played from the sandbox, with ticks, clicks and keys", async () => {
  const { cwd, asSubmission } = toyWorkspace("canvas", {
    "toy.ts": `import { drawText, startGame, stopGame } from "rollcall/kit";
      export function main() {
        let last = "none", ticks = 0;
        startGame({
          onDraw() {
            for (let i = 0; i < 1600; i++) drawText(i % 80, 4 + Math.floor(i / 80), ".");
            drawText(0, 0, "last " + last + (ticks > 2 ? " ticked " : " ") + typeof Buffer);
          },
          onTick() { ticks++; },
          onClick(x, y) { last = x + "," + y; },
          onKey() { console.log("bye"); stopGame(); },
        });
      }`,
  });
  const program = rollcallInTerminal(asSubmission, { cwd });
  await program.waitFor("last none ticked undefined");
  expect(program.lines()[23]).toBe(".".repeat(80));
  program.click(12, 7);
  await program.waitFor("last 12,7");
  program.press("q");
  expect(await program.exitCode).toBe(0);
  expect([program.isRestored(), program.text()]).toEqual([true, "bye"]);
});

describe("a submitted view", () => {
  const submission = () => toyWorkspace("view", { "view.tsx": `console.log("it ran");\nexport function main() {}` });

  test("is refused in a script, even with a piped yes, unless it is trusted", () => {
    const { cwd, asSubmission } = submission();
    const refused = rollcall(asSubmission, { cwd, input: "y\n" });
    expect(refused).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("--trust") });
    expect(rollcall([...asSubmission, "--trust"], { cwd })).toMatchObject({ status: 0, stdout: "it ran\n" });
  });

  test.each([
    ["", 2, "It was not run."],
    ["y", 0, "it ran"],
  ])("asks first in a terminal, and takes the answer %j", async (answer, exitCode, lastLine) => {
    const { cwd, asSubmission } = submission();
    const program = rollcallInTerminal(asSubmission, { cwd });
    expect(await program.waitFor("Run it? [y/N]")).not.toContain("it ran");
    program.type(`${answer}\r`);
    expect(await program.exitCode).toBe(exitCode);
    expect(program.text().split("\n").at(-1)).toBe(lastLine);
  });
});
