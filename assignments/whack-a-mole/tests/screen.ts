// What a player would see of a list of drawings.
import type { Drawing } from "rollcall/testing";
import type { Cell, Rect } from "./player.js";

export const SCREEN: Rect = { x: 0, y: 0, width: 80, height: 24 };

export interface Look {
  /** One character, or "" for the right half of a wide one. */
  text: string;
  style: string;
  /** Images have see-through parts, so they are taken to lie over text without hiding it. */
  images: string;
}

const BLANK: Look = { text: " ", style: "", images: "" };
const characters = new Intl.Segmenter();

/** The screen's rows of cells. Later drawings cover earlier ones, and what lies off the screen is lost. */
export function screenOf(drawings: Drawing[]): Look[][] {
  const rows = Array.from({ length: SCREEN.height }, () => new Array<Look>(SCREEN.width).fill(BLANK));
  for (const drawing of drawings) {
    if (drawing.kind === "image") {
      for (const { x, y } of cellsIn(drawing))
        rows[y][x] = { ...rows[y][x], images: `${rows[y][x].images}${drawing.name} ` };
      continue;
    }
    const { color = "", background = "", bold = "" } = drawing.style;
    const style = `${color} ${background && `on ${background}`} ${bold && "bold"}`.trim();
    if (drawing.kind === "text") {
      for (const { x, y, text } of lettersOf(drawing)) if (rows[y]?.[x]) rows[y][x] = { ...rows[y][x], text, style };
      continue;
    }
    const inside = { x: drawing.x + 1, y: drawing.y + 1, width: drawing.width - 2, height: drawing.height - 2 };
    for (const cell of cellsIn(drawing)) {
      if (!covers(inside, cell)) rows[cell.y][cell.x] = { text: "─", style, images: "" };
      else if (background) rows[cell.y][cell.x] = { text: " ", style, images: "" };
    }
  }
  return rows;
}

/** Each character of a text, with its cell. */
export function lettersOf({ x: left, y: top, text }: Cell & { text: string }): (Cell & { text: string })[] {
  const lines = text.replace(/\p{Cc}\[[\d;]*m/gu, "").split(/\r?\n/);
  return lines.slice(0, 2 * SCREEN.height).flatMap((line, row) => {
    const start = line.slice(0, 10 * SCREEN.width);
    const letters = /^[ -~]*$/.test(start) ? [...start] : [...characters.segment(start)].map(({ segment }) => segment);
    const halves = letters.flatMap((letter) =>
      /\p{Emoji_Presentation}|\ufe0f/u.test(letter) ? [letter, ""] : [letter],
    );
    return halves.map((letter, column) => ({ x: left + column, y: top + row, text: letter }));
  });
}

/** The cells of the screen that a rectangle covers. Its sides need not be whole numbers. */
export function cellsIn({ x, y, width, height }: Rect): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.max(0, Math.ceil(y)); row < Math.min(SCREEN.height, y + height - 1e-9); row++) {
    for (let column = Math.max(0, Math.ceil(x)); column < Math.min(SCREEN.width, x + width - 1e-9); column++) {
      cells.push({ x: column, y: row });
    }
  }
  return cells;
}

export function covers(rect: Rect, { x, y }: Cell): boolean {
  return x >= rect.x && y >= rect.y && x - rect.x < rect.width - 1e-9 && y - rect.y < rect.height - 1e-9;
}

/** Equal for two rectangles exactly when they look alike. */
export function lookOf(screen: Look[][], rect: Rect): string {
  return cellsIn(rect)
    .map(({ x, y }) => screen[y][x])
    .map(({ text, style, images }) => `${text}${style}${images}`)
    .join("|");
}

export function textRows(screen: Look[][]): string[] {
  return screen.map((row) => row.map(({ text }) => text).join(""));
}
