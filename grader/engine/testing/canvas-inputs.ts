// What a player would try on a screen whose keys and buttons are the student's own choice.
import { CANVAS_HEIGHT, CANVAS_WIDTH, type Drawing } from "../../../starter/kit/canvas/surface.js";

/** The whole canvas, as a rectangle of cells. */
export const CANVAS = { x: 0, y: 0, width: CANVAS_WIDTH, height: CANVAS_HEIGHT } as const;

/** A key to press, or a cell to click. */
export type CanvasInput = string | { x: number; y: number };

/** Those that often mean "quit" are left out. */
const KEYS = [" ", "enter", ..."nrtsabcdfghijklmopuvwyzNRTS0123456789", "right", "down", "tab"];
const MOST_DRAWINGS = 60;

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

function middleOf({ x, y, width, height }: Record<keyof typeof CANVAS, number>): CanvasInput {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}
