// A player who walks through every screen of the arcade. The tests check each one, and the pictures show them.
import { rollcallInTerminal, type TerminalProgram } from "../support/terminal.js";

type Visit = (name: string, arcade: TerminalProgram) => void;

/** Resolves once the screen shows it and is drawn to its last row, since a frame can arrive in pieces. */
export async function see(arcade: TerminalProgram, wanted: string | RegExp | ((screen: string) => boolean)) {
  const isThere = (screen: string) => {
    if (typeof wanted === "function") return wanted(screen);
    return typeof wanted === "string" ? screen.includes(wanted) : wanted.test(screen);
  };
  const isWhole = () => !arcade.terminal.modes.synchronizedOutputMode;
  try {
    return await arcade.waitFor((screen) => isWhole() && isThere(screen));
  } catch (cause) {
    throw new Error(`The arcade never showed ${wanted}. The screen:\n${arcade.text()}`, { cause });
  }
}

/** The labels of the moles that are up, such as "F +25" or "R ♥". */
function molesOn(screen: string, worth: RegExp): string[] {
  const lines = screen.split("\n");
  const board = lines.map((line) => line.slice(0, 0.75 * lines[0].length));
  return board.join("\n").match(new RegExp(`(?<= )[A-Z4-7] (${worth.source})(?= )`, "g")) ?? [];
}

/** Swings once at each mole that is worth this, until the screen says that it is enough. */
export function whackUntil(arcade: TerminalProgram, worth: RegExp, enough: RegExp, tool: "keys" | "mouse" = "keys") {
  let swungAt: string[] = [];
  return see(arcade, (screen) => {
    if (enough.test(screen)) return true;
    const moles = molesOn(screen, worth);
    for (const mole of moles.filter((label) => !swungAt.includes(label))) {
      if (tool === "mouse") arcade.clickOn(mole);
      else arcade.press(mole[0].toLowerCase());
    }
    swungAt = moles;
    return false;
  });
}

export async function tour(visit: Visit, env: NodeJS.ProcessEnv = {}, window = { columns: 80, rows: 24 }) {
  const arcade = rollcallInTerminal(["play", "--seed", "7"], { env, ...window });
  const step = async (keys: string[], wanted: string | RegExp, name?: string) => {
    arcade.press(...keys);
    await see(arcade, wanted);
    if (name) visit(name, arcade);
  };
  const open = async (key: string, wanted: string, name: string) => {
    await step([key], wanted, `${name}-start`);
    await step(["?"], "quit the arcade", `${name}-help`);
    await step(["?"], wanted);
  };
  const leave = () => step(["escape"], "› Arcade");

  try {
    await step([], "Build it", "menu");
    await step(["?"], "quit the arcade", "menu-help");
    await step(["?"], "Build it");

    await open("1", "7 or 11 wins at once", "craps");
    await step(["space"], /Rolls: /, "craps-first-roll");
    await step(Array(22).fill("space"), /Rolls: 4 6 8/, "craps");
    await step(["s"], "Finished", "simulation");
    await step(["?"], "quit the arcade", "simulation-help");
    await step(["?"], "Finished");
    await step(["escape"], "Rolls:");
    await leave();

    await open("2", "Best two out of three. A tie", "rock-paper-scissors");
    await step(["s"], /You (win|lose) this|both chose/, "rock-paper-scissors");
    await step(Array(20).fill("p"), "Match over", "rock-paper-scissors-over");
    await leave();

    await open("3", "Click the dice", "yahtzee");
    await step(["t"], "Throw 1,000:", "yahtzee-odds");
    await step(["y"], /A Yahtzee, after/, "yahtzee");
    await leave();

    await open("5", "Throw the dice to start one", "poker-dice");
    await step(["space"], "Pick up the dice");
    await step(["2", "5"], "THROW (5)", "poker-dice");
    await step(["s"], "paid", "poker-dice-paid");
    await step(Array(60).fill(["s", "space"]).flat(), "Game over", "poker-dice-over");
    await leave();

    await open("4", "Spare the ones", "whack-a-mole");
    await step(["2"], "Skill hard");
    for (const size of [4, 5, 3]) {
      await step([], `Board ${size}×${size}`);
      arcade.press("space");
      if (size === 4) {
        await whackUntil(arcade, /\+\d\d/, /Score +\d{3}/);
        visit("whack-a-mole-hit", arcade);
      }
      await see(arcade, (screen) => molesOn(screen, /\+\d\d|♥/).length >= 3);
      await step([], "Pause", `whack-a-mole-${size}`);
      await step(["space"], "Go on", "whack-a-mole-paused");
      if (size !== 3) arcade.press("1");
    }
    arcade.press("space");
    await whackUntil(arcade, /\+\d\d|♥/, /You scored/);
    await step([], "You scored", "whack-a-mole-over");
  } finally {
    arcade.press("q");
    await arcade.exitCode;
  }
  return arcade;
}
