// main comes finished in the starter. These checks notice when a change to it has cut the game off from the kit.
import { explain, fail, load, voidCheck, weigh, type Program } from "rollcall/testing";
import type { Code } from "./player.js";

const HINT = "Compare your main with the starter's.";

/** Runs main with stand-ins for the three functions, and returns the arguments of their calls. */
function started(): { program: Program<Code>; calls: Record<"tick" | "drawGame" | "handleClick", unknown[][]> } {
  // The starter passes these checks, so they count for less.
  weigh(0.5);
  const program = load<Code>();
  const standIn = (name: string): unknown[][] => {
    const received: unknown[][] = [];
    program.swap(name, (...args) => void received.push(args));
    return received;
  };
  const calls = { tick: standIn("tick"), drawGame: standIn("drawGame"), handleClick: standIn("handleClick") };
  const ending = program.run();
  if (ending === "end-of-input") voidCheck("main begins with a question of its own.");
  if (program.canvas.state() === "not started") fail({ Got: "it never called startGame", hint: HINT, at: "main" });
  if (program.canvas.frame().length > 0 && calls.drawGame.length === 0) voidCheck("main opens on a screen of its own.");
  return { program, calls };
}

export function checkMainTicksAndDraws(): void {
  explain({ Tried: "main(), then five seconds", Expected: "tick and drawGame are called, always with the same game" });
  const { program, calls } = started();
  for (let ticks = 0; ticks < 50 && calls.tick.length < 2; ticks++) program.canvas.tick();
  // A game that waits for a key before it starts has an onTick all the same.
  if (calls.tick.length === 0 && program.canvas.handles("onTick") && program.canvas.handles("onKey")) return;
  for (const name of ["tick", "drawGame"] as const) {
    if (calls[name].length === 0) fail({ Got: `${name} was never called`, hint: HINT, at: "main" });
  }
  if (calls.tick.length > 1 && calls.tick.at(-1)![0] !== calls.tick.at(-2)![0]) {
    fail({ Got: "each tick got another game", hint: "Call newGame once, before startGame.", at: "main" });
  }
}

export function checkMainPassesClicks(): void {
  explain({ Tried: "main(), then a click at x 31, y 7", Expected: "handleClick(game, 31, 7) is called" });
  const { program, calls } = started();
  // The first click may only start the game.
  for (let clicks = 0; clicks < 2; clicks++) program.canvas.click(31, 7);
  const [, x, y] = calls.handleClick.at(-1) ?? [];
  if (x === undefined && program.canvas.handles("onClick") && program.canvas.handles("onKey")) return;
  if (x !== 31 || y !== 7)
    fail({ Got: x === undefined ? "it was not called" : `handleClick(game, ${x}, ${y})`, hint: HINT, at: "main" });
  if (program.canvas.state() === "stopped")
    fail({ Got: "the program ended, though nobody had quit", hint: HINT, at: "main" });
}
