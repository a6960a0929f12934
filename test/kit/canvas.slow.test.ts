import { spawnSync } from "node:child_process";
import { nodeInTerminal } from "../support/terminal.js";
import { withKit } from "./program.js";

const drawing = (calls: string, env = {}) =>
  nodeInTerminal(withKit(`startGame({ onDraw() { ${calls}; drawText(75, 23, "ready"); } });`), { env });

/** Lists its events, and does what `onKey` is given on the key "!". */
const game = (onBang = "") =>
  withKit(`const events = []; let ticks = 0;
    console.log("before");
    startGame({
      onDraw() {
        drawBox({ x: 10, y: 5, width: 9, height: 3 });
        drawBox({ x: 30, y: 5, width: 9, height: 3 });
        drawText(0, 0, "events: " + events.join(" "));
        drawText(0, 23, ("ticks " + ticks).padEnd(80, "."));
      },
      onTick() { ticks++; },
      onClick(x, y) { events.push(x + "," + y); },
      onKey(key) { events.push(key); if (key === "!") { console.log("during"); ${onBang} } },
    });`);

test("draws text, boxes and images in order, clipped to the canvas", async () => {
  const program = drawing(`
    drawBox({ x: 0, y: 0, width: 8, height: 3 }, { color: "red", background: "#003366" });
    drawText(1, 1, "ab", { bold: true });
    drawText(-2, 3, "left"); drawText(77, 3, "right"); drawText(0, 99, "below");
    drawText(0, 4, "🎲🎲|"); drawText(1, 4, "x");
    drawText(0, 5, "a\\x1b[2Jb\\nnext");
    drawImage("dice-1", 20, 10, 10); drawImage("dice-6", 1e6, -1e6, 1e9)`);
  await program.waitFor("ready");
  const lines = program.lines();
  expect(lines.slice(0, 4)).toEqual(["┌──────┐", "│ab    │", "└──────┘", "ft".padEnd(77) + "rig"]);
  expect(lines[4]).toMatch(/^ x🎲 ?\|$/u);
  expect(lines.slice(5, 7)).toEqual(["a [2Jb", "next"]);
  expect(program.cell(0, 0)).toMatchObject({ color: 1, background: "#003366" });
  expect(program.cell(1, 1)).toMatchObject({ bold: true, background: "#003366" });
  const backgrounds = [19, 21, 24, 30].map((x) => program.cell(x, 12).background);
  expect(backgrounds).toEqual([undefined, "#d70000", "#ffffff", undefined]);
  expect(program.cell(24, 15).background).toBeUndefined();
});

test("keeps to the palette of a 256-colour terminal", async () => {
  const program = drawing(`drawImage("dice-1", 0, 0, 10)`, { COLORTERM: "", TMUX: "", TERM_PROGRAM: "" });
  await program.waitFor("ready");
  expect([program.cell(1, 2).background, program.cell(4, 2).background]).toEqual([160, 231]);
});

test("with NO_COLOR, every image differs from the others in shape at every size from 6 to 14", async () => {
  const names = ["dice-1", "dice-2", "dice-3", "dice-4", "dice-5", "dice-6", "mole-good", "mole-bad", "mole-whacked"];
  const program = nodeInTerminal(
    withKit(`let width = 6;
      startGame({ onKey() { width++; }, onDraw() {
        ${JSON.stringify(names)}.forEach((name, i) => drawImage(name, (i % 5) * 16, Math.floor(i / 5) * 8, width));
        drawText(0, 23, "width " + width, { color: "red" });
      } });`),
    { env: { NO_COLOR: "1" } },
  );
  for (let width = 6; width <= 14; width++) {
    await program.waitFor(`width ${width}`);
    const shapes = names.map((_, i) => {
      const [x, y] = [(i % 5) * 16, Math.floor(i / 5) * 8];
      return program
        .lines()
        .slice(y, y + 8)
        .map((line) => line.slice(x, x + 16).trimEnd())
        .join("\n");
    });
    expect(new Set(shapes).size).toBe(names.length);
    program.press("n");
  }
  expect(program.output).not.toMatch(/\[[34]\d[;m]/);
});

test("passes on clicks and keys, and the keyboard's pointer clicks too", async () => {
  const program = nodeInTerminal(game());
  await program.waitFor("events:");
  program.click(79, 23);
  program.press("Q", "enter", "tab", "tab", "left", "down", "enter");
  await program.waitFor("events: 79,23 Q enter tab tab left down 32,7");
  expect(program.cell(32, 7).character).toBe("+");
  program.press("escape");
  await program.waitFor("32,7 escape");
});

test("at exactly 80 by 24, a tick writes only the row that changed", async () => {
  const program = nodeInTerminal(game(), { env: { CI: "true" } });
  await program.waitFor("ticks");
  const start = program.output.length;
  const ticks = () => Number(/ticks (\d+)/.exec(program.text())?.[1]);
  const first = ticks();
  await program.waitFor(() => ticks() > first + 3);
  expect(program.output.slice(start)).not.toMatch(/events|┌|\[2J|\n/);
  expect(program.lines()[23]).toHaveLength(80);
});

test("says when the window is too small, and goes on once it is not", async () => {
  const program = nodeInTerminal(game(), { columns: 60, rows: 20 });
  expect(await program.waitFor("It needs 80 x 24")).toContain("It has 60 x 20");
  program.resize(100, 30);
  await program.waitFor("events:");
  program.click(85, 3);
  program.press("!");
  await program.waitFor(/events: !\n[^]*during/);
});

test.each([
  ["stopGame", "stopGame()", 0],
  ["process.exit", "process.exit(7)", 7],
  ["an exception", "throw new Error('boom')", 1],
  ["a rejected promise", "Promise.reject(new Error('boom'))", 1],
  ["SIGTERM", "process.kill(process.pid, 'SIGTERM')", 143],
  ["an endless loop", "for (;;);", 1],
])("gives the terminal back after %s, with what was printed", async (_way, code, exitCode) => {
  const program = nodeInTerminal(game(code), { rows: 60 });
  await program.waitFor("events:");
  program.press("!");
  expect(await program.exitCode).toBe(exitCode);
  expect(program.isRestored()).toBe(true);
  expect(program.text()).toMatch(exitCode === 1 ? /^before\nduring\n[^]*(boom|never ends)/ : /^before\nduring$/);
});

test("readLine borrows the terminal from a game, and Ctrl-C ends the game", async () => {
  const program = nodeInTerminal(game(`events.push(readLine("Name? "))`));
  await program.waitFor("events:");
  program.press("!");
  await program.waitFor("Name?");
  program.type("Ann\r");
  await program.waitFor("events: ! Ann");
  program.press("ctrl-c");
  expect(await program.exitCode).toBe(130);
  expect(program.isRestored()).toBe(true);
  expect(program.text()).toBe("before\nduring\nName? Ann");
});

test("says so when there is no terminal", () => {
  const { stdout, stderr, status } = spawnSync(process.execPath, game(), { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "before\n", status: 1 });
  expect(stderr).toContain("needs a terminal");
});
