import { spawnSync } from "node:child_process";
import { nodeInTerminal } from "../support/terminal.js";
import { withKit } from "./program.js";

const echo = `for (;;) try { console.log(JSON.stringify(readLine("> "))); } catch {}`;
const piped = (code: string, input: string) => spawnSync(process.execPath, withKit(code), { input, encoding: "utf8" });

test("hands out piped lines one by one, and ends quietly after the last", () => {
  const { stdout, stderr, status } = piped(echo, "\ufeffone\r\n\n two \nlast");
  expect({ stdout, stderr, status }).toEqual({
    stdout: '> "one"\n> ""\n> " two "\n> "last"\n> \n',
    stderr: "",
    status: 0,
  });
});

test("keeps characters whole in a line that takes several reads", () => {
  expect(piped(`console.log(readLine() === "x" + "é".repeat(50000))`, `x${"é".repeat(50_000)}\n`).stdout).toBe(
    "true\n",
  );
});

test("waits for a person even after something has touched process.stdin", async () => {
  const program = nodeInTerminal(withKit(`process.stdin.isTTY; ${echo}`));
  await program.waitFor(">");
  program.type("rock\r");
  await program.waitFor('"rock"');
  program.press("ctrl-d");
  expect(await program.exitCode).toBe(0);
});

test("at a Windows console, lines come whole through another Node, and Ctrl-Z ends the input", async () => {
  const pretend = `Object.defineProperty(process, "platform", { value: "win32" });
    (await import("node:fs")).default.readSync = () => process.exit(9);`;
  const program = nodeInTerminal(withKit(`${pretend} ${echo}`));
  await program.waitFor(">");
  program.type("José\rПётр\r");
  await program.waitFor(/"José"[^]*"Пётр"/);
  // Here, unlike on Windows, Ctrl-Z is a signal unless Ctrl-V comes first.
  program.type(process.platform === "win32" ? "\x1a\r" : "\x16\x1a\r");
  expect(await program.exitCode).toBe(0);
});

test("importing the kit loads neither Ink nor React", () => {
  const code = `const { createRequire } = await import("node:module");
    console.log(Object.keys(createRequire(process.cwd() + "/").cache).filter((file) => file.includes("node_modules")));`;
  expect(piped(code, "").stdout).toBe("[]\n");
});
