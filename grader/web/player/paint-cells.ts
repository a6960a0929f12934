// Paints the kit's cells. Blocks and frames are shapes and not letters, so that they meet without seams in any font.
import { SCREEN } from "./palette.js";
import type { Cell } from "./protocol.js";

const FONT = 'ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Left, top, width and height, in tenths of a cell's width and twentieths of its height. */
type Shape = [number, number, number, number];
const [LEFT, RIGHT, UP, DOWN]: Shape[] = [
  [0, 9, 6, 2],
  [4, 9, 6, 2],
  [4, 0, 2, 11],
  [4, 9, 2, 11],
];
const SHAPES: Record<string, Shape[]> = {
  " ": [],
  "▀": [[0, 0, 10, 10]],
  "▄": [[0, 10, 10, 10]],
  "█": [[0, 0, 10, 20]],
  "─": [LEFT, RIGHT],
  "│": [UP, DOWN],
  "┌": [RIGHT, DOWN],
  "┐": [LEFT, DOWN],
  "└": [RIGHT, UP],
  "┘": [LEFT, UP],
};

export function paintCells(canvas: HTMLCanvasElement, rows: Cell[][]): void {
  // A cell is a whole number of the screen's own pixels, so that lines are sharp.
  const width = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / rows[0].length));
  const height = 2 * width;
  [canvas.width, canvas.height] = [width * rows[0].length, height * rows.length];
  const context = canvas.getContext("2d")!;
  const pixels = (tenths: number): number => Math.round((tenths * width) / 10);
  context.textAlign = "center";
  context.textBaseline = "middle";
  rows.forEach((row, y) => {
    row.forEach(({ background = SCREEN.background }, x) => {
      context.fillStyle = background;
      context.fillRect(x * width, y * height, width, height);
    });
    row.forEach(({ text, color = SCREEN.text, bold }, x) => {
      context.fillStyle = color;
      if (Object.hasOwn(SHAPES, text)) {
        for (const [left, top, across, down] of SHAPES[text])
          context.fillRect(
            x * width + pixels(left),
            y * height + pixels(top),
            pixels(left + across) - pixels(left),
            pixels(top + down) - pixels(top),
          );
        return;
      }
      const span = row[x + 1]?.text === "" ? 2 : 1;
      context.font = `${bold ? "bold " : ""}${1.6 * width}px ${FONT}`;
      context.fillText(text, (x + span / 2) * width, (y + 0.54) * height, span * width);
    });
  });
}

/** The words on the canvas, for a screen reader. */
export function wordsOf(rows: Cell[][]): string {
  const lines = rows.map((row) => row.map(({ text }) => (Object.hasOwn(SHAPES, text) ? " " : text)).join(""));
  return lines
    .map((line) => line.trim().replace(/ +/g, " "))
    .filter(Boolean)
    .join("\n");
}
