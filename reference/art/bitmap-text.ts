import type { Bitmap } from "./bitmap.js";
import { PALETTE, isLit, type Color } from "./palette.js";

interface Cell {
  character: string;
  color?: Color;
  background?: Color;
}

/** Turns a bitmap into so many lines of half-block characters, with or without colour codes. */
export function bitmapText(bitmap: Bitmap, columns: number, rows: number, inColor: boolean): string {
  const pixels = pixelRows(bitmap, columns, rows * 2);
  const cellOf = inColor ? coloredCell : plainCell;
  const cells = Array.from({ length: rows }, (_, row) =>
    pixels[row * 2].map((top, x) => cellOf(top, pixels[row * 2 + 1][x])),
  );
  // A label keeps its size, and stays in the middle of its place.
  for (const { text, column, row, color } of bitmap.labels) {
    const left = Math.round(((column + text.length / 2) * columns) / bitmap.width - text.length / 2);
    const y = Math.floor(((row + 0.5) * rows) / bitmap.rows);
    [...text].forEach((character, offset) => {
      const x = left + offset;
      if (!cells[y]?.[x]) return;
      cells[y][x] = inColor
        ? { character, color, background: pixels[y * 2][x] ?? pixels[y * 2 + 1][x] }
        : { character };
    });
  }
  return cells.map(lineOf).join("\n");
}

/** Each pixel has the colour that the bitmap has at its centre. */
function pixelRows(bitmap: Bitmap, width: number, height: number): (Color | undefined)[][] {
  const pixels = Array.from({ length: height }, () => new Array<Color | undefined>(width).fill(undefined));
  const density = { across: width / bitmap.width, down: height / bitmap.height };
  const { across, down } = density;
  const firstFrom = (edge: number): number => Math.max(0, Math.ceil(edge - 0.5));
  for (const layer of bitmap.layers) {
    const right = Math.min(width, firstFrom((layer.left + layer.width) * across));
    const bottom = Math.min(height, firstFrom((layer.top + layer.height) * down));
    for (let y = firstFrom(layer.top * down); y < bottom; y++) {
      for (let x = firstFrom(layer.left * across); x < right; x++) {
        pixels[y][x] = layer.colorAt((x + 0.5) / across, (y + 0.5) / down, density) ?? pixels[y][x];
      }
    }
  }
  return pixels;
}

function plainCell(top: Color | undefined, bottom: Color | undefined): Cell {
  return { character: " ▀▄█"[Number(isLit(top)) + 2 * Number(isLit(bottom))] };
}

function coloredCell(top: Color | undefined, bottom: Color | undefined): Cell {
  // A background fills its whole cell, where a full block leaves seams in some fonts.
  if (top === bottom) return { character: " ", background: top };
  if (bottom === undefined) return { character: "▀", color: top };
  return { character: "▄", color: bottom, background: top };
}

function lineOf(cells: Cell[]): string {
  let line = "";
  let previous: Cell = { character: "" };
  for (const cell of [...cells, { character: "" }]) {
    line += changeOfColors(previous, cell) + cell.character;
    previous = cell;
  }
  return line;
}

function changeOfColors(from: Cell, to: Cell): string {
  const color = from.color === to.color ? "" : to.color ? `\x1b[38;5;${PALETTE[to.color]}m` : "\x1b[39m";
  if (from.background === to.background) return color;
  return color + (to.background ? `\x1b[48;5;${PALETTE[to.background]}m` : "\x1b[49m");
}
