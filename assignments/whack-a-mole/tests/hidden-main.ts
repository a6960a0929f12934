// main comes finished in the starter. These checks notice when a change to it has cut the game off from the kit.
import { explain, fail, likelyInputs, load, OTHER_KEYS, outcomeOf, resultOf, voidCheck, weigh } from "rollcall/testing";
import type { CanvasInput, Program } from "rollcall/testing";
import type { Code } from "./game-types.js";

type Main = Program<Code>;

const HINT = "Compare your main with the starter's.";
/** For a main that first asks for a name, a size or a level. They are typed in turn, until one is taken. */
const ANSWERS = ["4", "1", "y", "easy", "normal", ""];
const MOST_ANSWERS = 4 * ANSWERS.length;
const FIVE_SECONDS = 50;

export function checkMainTicksAndDraws(): void {
  explain({ Tried: "main(), then five seconds", Expected: "tick and drawGame are called, always with the same game" });
  const { program, ticks, draws } = startPlaying();
  const hasTicked = (): boolean => ticks.length > 0;
  waitUntil(program, hasTicked, FIVE_SECONDS);
  // A game may show its board, and wait for the player to begin.
  if (program.canvas.handles("onTick")) tryInputsUntil(program, hasTicked);
  if (!hasTicked()) fail({ Got: `tick was never called${afterKeys(program)}`, hint: HINT, at: "main" });
  if (draws.length === 0) fail({ Got: "drawGame was never called", hint: HINT, at: "main" });

  waitUntil(program, () => ticks.length > 1, FIVE_SECONDS);
  if (ticks.length > 1 && ticks.at(-1)![0] !== ticks.at(-2)![0]) {
    fail({ Got: "each tick got another game", hint: "Call newGame once, before startGame.", at: "main" });
  }
}

export function checkMainPassesClicks(): void {
  explain({ Tried: "main(), then a click at x 31, y 7", Expected: "handleClick(game, 31, 7) is called" });
  const { program } = startPlaying();
  const clicks = standInFor(program, "handleClick");

  function passesClickOn(): boolean {
    clicks.length = 0;
    // The first click may only start the game.
    program.canvas.click(31, 7);
    program.canvas.click(31, 7);
    return clicks.length > 0;
  }

  const isPassedOn = program.canvas.handles("onClick") && tryInputsUntil(program, passesClickOn);
  if (!isPassedOn) fail({ Got: `it was not called${afterKeys(program)}`, hint: HINT, at: "main" });
  const [, x, y] = clicks.at(-1)!;
  if (x !== 31 || y !== 7) fail({ Got: `handleClick(game, ${x}, ${y})`, hint: HINT, at: "main" });
  if (program.canvas.state() === "stopped") {
    fail({ Got: "the program ended, though nobody had quit", hint: HINT, at: "main" });
  }
}

/** Runs main with stand-ins for tick and drawGame, and gets past any question or title screen that it opens with. */
function startPlaying(): { program: Main; ticks: unknown[][]; draws: unknown[][] } {
  // The starter passes these checks, so they count for less.
  weigh(0.5);
  const program = load<Code>();
  const ticks = standInFor(program, "tick");
  const draws = standInFor(program, "drawGame");
  if (!runPastQuestions(program)) voidCheck("main begins with a question that this check cannot answer.");
  if (program.canvas.state() === "not started") fail({ Got: "it never called startGame", hint: HINT, at: "main" });

  const hasTitle = program.canvas.frame().length > 0 && draws.length === 0;
  if (hasTitle && !tryInputsUntil(program, () => draws.length > 0)) {
    voidCheck("main opens on a screen of its own, and no key or click that was tried leads on to the game.");
  }
  return { program, ticks, draws };
}

function afterKeys({ canvas }: Main): string {
  return canvas.handles("onKey") ? ", whichever key was pressed first" : "";
}

/** Returns a list that gets the arguments of each call. */
function standInFor(program: Main, name: string): unknown[][] {
  const calls: unknown[][] = [];
  program.swap(name, (...args) => void calls.push(args));
  return calls;
}

/** Returns false if main asked something, and the answers did not lead to a game. */
function runPastQuestions(program: Main): boolean {
  let asked = 0;
  program.onInput(() => (asked++ < MOST_ANSWERS ? ANSWERS[(asked - 1) % ANSWERS.length] : undefined));
  const run = outcomeOf(() => program.run());
  if (asked > 0) return run.passed && program.canvas.state() === "running";
  if (!run.passed) throw run.error;
  return true;
}

function waitUntil(program: Main, isReached: () => boolean, mostTicks: number): boolean {
  for (let ticks = 0; ticks < mostTicks; ticks++) {
    if (isReached()) return true;
    program.canvas.tick();
  }
  return isReached();
}

/**
 * Presses and clicks as a player would who wants to begin. The later rounds are for a menu of several steps, a
 * countdown, or a key that paused the game. Keys that may quit come last, since main must then start again.
 */
function tryInputsUntil(program: Main, isReached: () => boolean): boolean {
  const { canvas } = program;
  if (isReached()) return true;

  const tryLikely = (ticksToWait: number): boolean => tryEach(likelyInputs(canvas.frame()), ticksToWait);

  function tryEach(inputs: readonly CanvasInput[], ticksToWait: number): boolean {
    return inputs.some((input) => {
      if (canvas.state() === "stopped") runPastQuestions(program);
      if (typeof input !== "string") canvas.click(input.x, input.y);
      else if (canvas.handles("onKey")) canvas.press(input);
      else return false;
      return waitUntil(program, isReached, ticksToWait);
    });
  }

  // A crash on the way may be that of handleClick, which has checks of its own.
  const isFound = resultOf(() => [1, 1, FIVE_SECONDS].some(tryLikely) || tryEach(OTHER_KEYS, FIVE_SECONDS));
  return isFound ?? voidCheck("The game crashed before it could begin.");
}
