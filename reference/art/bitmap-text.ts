import type { Bitmap } from "./bitmap.js";
import { PALETTE, isLit, type Color } from "./palette.js";

interface Cell {
  character: string;
  color?: Color;
  background?: Color;
}

/** Turns a bitmap into lines of half-block characters, with or without colour codes. */
export function bitmapText(bitmap: Bitmap, inColor: boolean): string {
  const lineAt = inColor ? coloredLine : plainLine;
  return Array.from({ length: bitmap.rows }, (_, row) => lineAt(bitmap, row)).join("\n");
}

function plainLine(bitmap: Bitmap, row: number): string {
  let line = "";
  for (let x = 0; x < bitmap.width; x++) {
    const top = isLit(bitmap.pixelAt(x, row * 2));
    const bottom = isLit(bitmap.pixelAt(x, row * 2 + 1));
    line += bitmap.letterAt(x, row)?.character ?? " ▀▄█"[Number(top) + 2 * Number(bottom)];
  }
  return line;
}

function coloredLine(bitmap: Bitmap, row: number): string {
  let line = "";
  let previous: Cell = { character: "" };
  for (let x = 0; x < bitmap.width; x++) {
    const cell = cellAt(bitmap, x, row);
    line += changeOfColors(previous, cell) + cell.character;
    previous = cell;
  }
  return line + changeOfColors(previous, { character: "" });
}

function cellAt(bitmap: Bitmap, x: number, row: number): Cell {
  const top = bitmap.pixelAt(x, row * 2);
  const bottom = bitmap.pixelAt(x, row * 2 + 1);
  const letter = bitmap.letterAt(x, row);
  if (letter) return { ...letter, background: top ?? bottom };
  // A background fills its whole cell, where a full block leaves seams in some fonts.
  if (top === bottom) return { character: " ", background: top };
  if (bottom === undefined) return { character: "▀", color: top };
  return { character: "▄", color: bottom, background: top };
}

function changeOfColors(from: Cell, to: Cell): string {
  const color = to.color ? `\x1b[38;5;${PALETTE[to.color]}m` : "\x1b[39m";
  const background = to.background ? `\x1b[48;5;${PALETTE[to.background]}m` : "\x1b[49m";
  return (from.color === to.color ? "" : color) + (from.background === to.background ? "" : background);
}
