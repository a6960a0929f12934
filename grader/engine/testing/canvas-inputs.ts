// What a player would try on a screen whose keys and buttons are the student's own choice.
import { CANVAS, type Cell, type Rect } from "./canvas-geometry.js";
import { outcomeOf } from "./failure.js";
import type { Drawing, Program } from "./program-types.js";

/** A key to press, or a cell to click. */
export type CanvasInput = string | Cell;

/** Those that often mean "quit" are left out. */
const KEYS = [" ", "enter", ..."nrtsabcdfghijklmopuvwyzNRTS0123456789", "right", "down", "tab"];
const MOST_DRAWINGS = 60;

/** For a main that first asks for a name, a size or a level. They are typed in turn, until one is taken. */
const ANSWERS = ["4", "1", "y", "easy", "normal", ""];
const MOST_ANSWERS = 4 * ANSWERS.length;
const FIVE_SECONDS = 50;

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode("!".charCodeAt(0) + index));

/** Every key of an English keyboard that `likelyInputs` leaves out. Some of them may end the game. */
export const OTHER_KEYS: readonly string[] = [...PRINTABLE, "up", "left", "backspace", "escape"].filter(
  (key) => !KEYS.includes(key),
);

/** A click in the middle of the canvas, then the keys, then a click on each thing in the frame. */
export function likelyInputs(frame: readonly Drawing[]): CanvasInput[] {
  const onDrawings = frame
    .slice(0, MOST_DRAWINGS)
    .map((drawing) => middleOf(drawing.kind === "text" ? { ...drawing, width: 0, height: 0 } : drawing));
  return [middleOf(CANVAS), ...KEYS, ...onDrawings];
}

/** Runs the program, and answers what it asks. Returns false if it asked, and the answers did not lead to a game. */
export function runPastQuestions<Code>(program: Program<Code>): boolean {
  let asked = 0;
  program.onInput(() => (asked++ < MOST_ANSWERS ? ANSWERS[(asked - 1) % ANSWERS.length] : undefined));
  const run = outcomeOf(() => program.run());
  if (asked > 0) return run.passed && program.canvas.state() === "running";
  if (!run.passed) throw run.error;
  return true;
}

/** Lets the game run until `isReached`, for five seconds at most. Returns whether it was reached. */
export function tickUntil<Code>(program: Program<Code>, isReached: () => boolean, mostTicks = FIVE_SECONDS): boolean {
  for (let ticks = 0; ticks < mostTicks; ticks++) {
    if (isReached()) return true;
    // In there, so that the frame is not copied out.
    program.inside((_code, { canvas }) => void canvas.tick());
  }
  return isReached();
}

/**
 * Presses and clicks as a player would who wants to get past a title screen, and returns whether `isReached` came true.
 * The later rounds are for a menu of several steps, a countdown, or a key that paused the game. Keys that may quit come
 * last, since the program must then start again.
 */
export function tryInputsUntil<Code>(program: Program<Code>, isReached: () => boolean): boolean {
  const { canvas } = program;
  const tryEach = (inputs: readonly CanvasInput[], ticksToWait: number): boolean =>
    inputs.some((input) => {
      if (canvas.state() === "stopped") runPastQuestions(program);
      if (typeof input !== "string") canvas.click(input.x, input.y);
      else if (canvas.handles("onKey")) canvas.press(input);
      else return false;
      return tickUntil(program, isReached, ticksToWait);
    });
  return (
    isReached() ||
    [1, 1, FIVE_SECONDS].some((ticksToWait) => tryEach(likelyInputs(canvas.frame()), ticksToWait)) ||
    tryEach(OTHER_KEYS, FIVE_SECONDS)
  );
}

function middleOf({ x, y, width, height }: Rect): CanvasInput {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}
