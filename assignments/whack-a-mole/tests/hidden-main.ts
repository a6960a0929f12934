// Runs main, and gets past whatever it shows before the game.
import { explain, fail, flag, load, once, outcomeOf, resultOf, runPastQuestions, tickUntil } from "rollcall/testing";
import { tryInputsUntil, voidCheck, weigh, type Program, type Severity } from "rollcall/testing";
import type * as Main from "./hidden-main.sandbox.js";
import type * as Player from "./player.sandbox.js";
import { layoutInUse } from "./program.js";

/**
 * Runs main with the student's own functions: hits moles, loses, starts again and quits. Getting past a title screen can
 * be slow, so this one run serves all its checks. A stage's crash is kept for the check that is about that stage.
 */
export const playAsHandedIn = once(() => {
  const layout = layoutInUse();
  const program = load();
  if (!["squareBounds", "buttonBounds"].every((name) => program.has(name))) voidCheck("A bounds function is missing.");
  if (Object.keys(layout).length > 0) program.use<typeof Player>("./player.sandbox.js").useLayout(layout);
  const player = program.use<typeof Main>("./hidden-main.sandbox.js");
  player.watchCalls();

  explain({ Tried: "main(), and a click on each bad mole", Expected: "moles come up, and can be hit" });
  runMain(program);
  program.endingOf(() => {
    const hasBegun = (): boolean => player.hasBegun();
    const beginsAlone = tickUntil(program, hasBegun) || !program.canvas.handles("onTick");
    const wasBegunByHand = !beginsAlone && tryInputsUntil(program, hasBegun);
    if (!player.hasDrawn() && program.canvas.frame().length > 0) voidCheck("main does not get as far as drawGame.");
    const { moles, hasHit } = player.hitBadMoles();
    if (hasHit || (moles > 0 && moles < 30)) return;
    // One of the keys that were tried may have paused it.
    if (wasBegunByHand) cannotTell("The game opens on a screen of its own, and could not be played from there.");
    const hint = "Play the game. tick, handleClick and drawGame must work, and main must give all three the same game.";
    failMain(moles === 0 ? "no mole came up in the game that is drawn" : `none of ${moles} moles could be hit`, hint);
  });

  explain({ Tried: "main(), a click on a good mole with one life left, and New game", Expected: "it does not crash" });
  const ending = outcomeOf(() => program.endingOf(() => player.loseAndRestart()));
  const hasStopped = (): boolean => program.canvas.state() === "stopped";
  const outlivesQuit = ending.passed && resultOf(() => player.quitGoesUnnoticed() && !tickUntil(program, hasStopped));
  return { ending, outlivesQuit };
});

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
