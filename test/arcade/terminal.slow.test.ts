// How the arcade treats the terminal that it is given.
import path from "node:path";
import { cliPath, rollcall } from "../support/cli.js";
import { packageRoot } from "../support/package-root.js";
import { nodeInTerminal, rollcallInTerminal, type TerminalProgram } from "../support/terminal.js";
import { see, whackUntil } from "./tour.js";

async function play(...args: string[]) {
  const arcade = rollcallInTerminal(["play", ...args]);
  await see(arcade, "Q quit");
  return arcade;
}

test("without a terminal it says so", () => {
  const { status, stdout, stderr } = rollcall(["play", "craps"]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("needs a terminal");
});

test.each([
  [["yatzee"], 'Did you mean "yahtzee"?'],
  [["constructor"], "The arcade has no game"],
  [["craps", "--seed", "soon"], "whole number"],
])("play %j is refused", (args, reason) => {
  const { status, stderr } = rollcall(["play", ...args]);
  expect(status).toBe(2);
  expect(stderr).toContain(reason);
});

test("a seed gives the same game from the menu, after another game, and directly; another seed does not", async () => {
  const thousandThrows = (arcade: TerminalProgram) => {
    arcade.press("t");
    return see(arcade, "Throw 1,000:").then((screen) => screen.split("\n").slice(1));
  };
  const [viaMenu, direct, other] = await Promise.all([
    play("craps", "--seed", "42"),
    play(path.join(packageRoot, "assignments", "yahtzee"), "--seed", "42"),
    play("yahtzee", "--seed", "43"),
  ]);
  viaMenu.press("space", "escape");
  await see(viaMenu, "› Arcade");
  viaMenu.press("right", "right", "enter");
  await see(viaMenu, "Click the dice");

  const [first, second, third] = await Promise.all([viaMenu, direct, other].map(thousandThrows));
  expect(first).toEqual(second);
  expect(third).not.toEqual(second);
});

test("a game survives a window that grows and shrinks, and clicks still land", async () => {
  const arcade = await play("poker-dice", "--seed", "1");
  arcade.press("space");
  const before = await see(arcade, "Pick up the dice");

  arcade.resize(50, 12);
  await see(arcade, "too small");
  arcade.resize(120, 40);
  await see(arcade, (screen) => screen.split("\n")[39]?.endsWith("Q quit"));
  expect([arcade.find("rollcall"), arcade.find("Q quit")]).toEqual([
    { x: 1, y: 0 },
    { x: 113, y: 39 },
  ]);
  arcade.clickOn("keep (3)");
  await see(arcade, "THROW (3)");
  arcade.clickOn("THROW (3)");
  await see(arcade, "keep (3)");

  arcade.resize(80, 24);
  // The emulator keeps what lies past the right edge of a window that has shrunk.
  const visible = () => arcade.lines().map((line) => line.slice(0, 80).trimEnd());
  await see(arcade, () => visible()[23].endsWith("Q quit"));
  expect(visible()).toEqual(before.split("\n"));
});

test("a hill's key whacks its mole", async () => {
  const arcade = await play("whack-a-mole", "--seed", "1");
  arcade.press("space");
  const screen = await whackUntil(arcade, /\+\d\d/, /Score +[1-9]/);
  expect(screen).toMatch(/Score +[1-9]\d/);
});

test("no timer is left running while a game waits, is paused, or is hidden", async () => {
  // It reports in the window's title, which is no part of the screen.
  const reporter = `import { writeSync } from "node:fs";
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
    setInterval(() => writeSync(1, "\\x1b]0;timers " + timers() + "\\x07"), 100).unref();`;
  const arcade = nodeInTerminal(["--import", `data:text/javascript,${encodeURIComponent(reporter)}`, cliPath, "play"]);
  const timersAfter = async (keys: string[], wanted: string | RegExp, timers: number) => {
    arcade.press(...keys);
    await see(arcade, wanted);
    const from = arcade.output.length;
    await arcade.waitFor(() => arcade.output.includes(`timers ${timers}\x07`, from));
  };
  const waitsAfter = (keys: string[], wanted: string | RegExp) => timersAfter(keys, wanted, 0);

  await waitsAfter([], "Q quit");
  for (const [game, opened, move, moved] of [
    ["1", "› Craps", "s", "Finished"],
    ["2", "› Rock", "r", /this game|both chose/],
    ["3", "› Yahtzee", "y", "A Yahtzee"],
    ["5", "› Poker", "space", "Pick up"],
  ] as const) {
    await waitsAfter([game], opened);
    await waitsAfter([move], moved);
    if (move === "s") await waitsAfter(["escape"], "Roll (Space)");
    await waitsAfter(["escape"], "› Arcade");
  }
  await waitsAfter(["4"], "Start (Space)");
  await timersAfter(["space"], "Pause (Space)", 1);
  await waitsAfter(["?"], "quit the arcade");
  await timersAfter(["?"], "Pause (Space)", 1);
  arcade.resize(60, 20);
  await waitsAfter([], "too small");
  arcade.resize(80, 24);
  await timersAfter([], "Pause (Space)", 1);
  await waitsAfter(["space"], "Go on");
  expect(arcade.text()).toMatch(/Lives +3/);
});

const ENDINGS: [string, (arcade: TerminalProgram) => void, number][] = [
  ["Ctrl-C", (arcade) => arcade.press("ctrl-c"), 130],
];
if (process.platform !== "win32") ENDINGS.push(["SIGTERM", (arcade) => arcade.kill("SIGTERM"), 143]);

test.each(ENDINGS)("%s in the middle of a game gives the terminal back", async (_name, end, exitCode) => {
  const arcade = await play("whack-a-mole");
  arcade.press("space");
  await see(arcade, "Pause (Space)");
  expect(arcade.isRestored()).toBe(false);
  end(arcade);
  expect(await arcade.exitCode).toBe(exitCode);
  expect(arcade.isRestored()).toBe(true);
});
