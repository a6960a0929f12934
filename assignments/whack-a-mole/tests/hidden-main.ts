// Runs main, and gets past whatever it shows before the game.
import { fail, flag, load, resultOf, runPastQuestions, tickUntil, tryInputsUntil, voidCheck } from "rollcall/testing";
import { weigh, type Program, type SandboxModule, type Severity } from "rollcall/testing";
import type * as Main from "./hidden-main.sandbox.js";
import type * as Player from "./player.sandbox.js";
import { layoutInUse } from "./program.js";

/** Runs main with the student's own functions. Call `giveBenefit` before failing it for a game in which little happens. */
export function beginAsHandedIn(): {
  program: Program<unknown>;
  player: SandboxModule<typeof Main>;
  giveBenefit(): void;
} {
  const layout = layoutInUse();
  const program = load();
  if (!["squareBounds", "buttonBounds"].every((name) => program.has(name))) voidCheck("A bounds function is missing.");
  if (Object.keys(layout).length > 0) program.use<typeof Player>("./player.sandbox.js").useLayout(layout);
  const player = program.use<typeof Main>("./hidden-main.sandbox.js");
  player.watchCalls();
  runMain(program);
  const hasBegun = (): boolean => player.hasBegun();
  const beginsAlone = tickUntil(program, hasBegun) || !program.canvas.handles("onTick");
  if (!beginsAlone) tryInputsUntil(program, hasBegun);
  const giveBenefit = (): void => {
    // One of the keys that were tried may have paused it.
    if (!beginsAlone && hasBegun())
      cannotTell("The game opens on a screen of its own, and could not be played from there.");
    if (!player.hasDrawn() && program.canvas.frame().length > 0) voidCheck("main does not get as far as drawGame.");
  };
  return { program, player, giveBenefit };
}

/** Runs main with stand-ins for tick and drawGame, and gets past any question or title screen that it opens with. */
export function startMain(): { program: Program<unknown>; ticks: unknown[][]; draws: unknown[][] } {
  // main comes finished in the starter, so its checks count for less.
  weigh(0.5);
  const program = load();
  const [ticks, draws] = [recordCalls(program, "tick"), recordCalls(program, "drawGame")];
  runMain(program);
  const hasTitle = program.canvas.frame().length > 0 && draws.length === 0;
  if (hasTitle && !tryToBegin(program, () => draws.length > 0)) {
    cannotTell("main opens on a screen of its own, and no key or click that was tried leads on to the game.");
  }
  return { program, ticks, draws };
}

/** A crash on the way may be that of handleClick, which has checks of its own. */
export function tryToBegin(program: Program<unknown>, hasBegun: () => boolean): boolean {
  if (hasBegun()) return true;
  return resultOf(() => tryInputsUntil(program, hasBegun)) ?? voidCheck("The game crashed before it could begin.");
}

/** Puts in a stand-in that does nothing, and returns a list that gets the arguments of each call. */
export function recordCalls(program: Program<unknown>, name: string): unknown[][] {
  const calls: unknown[][] = [];
  program.swap(name, (...args) => void calls.push(args));
  return calls;
}

export function afterKeys({ canvas }: Program<unknown>): string {
  return canvas.handles("onKey") ? ", whichever key was pressed first" : "";
}

export function failMain(Got: string, hint = "Compare your main with the starter's.", severity?: Severity): never {
  fail({ Got, hint, severity, at: "main" });
}

function runMain(program: Program<unknown>): void {
  if (!runPastQuestions(program)) cannotTell("main begins with a question that this check cannot answer.");
  if (program.canvas.state() === "not started") failMain("it never called startGame");
}

function cannotTell(reason: string): never {
  flag(`${reason} Play it to see that it works.`);
  voidCheck(reason);
}
