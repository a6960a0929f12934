// What a player would see of a list of drawings.
import { CANVAS, type Drawing } from "rollcall/testing";
import type { Cell, Rect } from "./game-types.js";

/** Rows of cells. */
export type Screen = Look[][];

interface Look {
  /** One character, or "" for the right half of a wide one. */
  text: string;
  style: string;
  /** Images have see-through parts, so they are taken to lie over text without hiding it. */
  images: string;
}

const BLANK: Look = { text: " ", style: "", images: "" };
/** The sides of a rectangle need not be whole numbers, so their sums may be off by this much. */
const DUST = 1e-9;
const characters = new Intl.Segmenter();

/** Later drawings cover earlier ones, and what lies off the screen is lost. */
export function screenOf(drawings: Drawing[]): Screen {
  const rows = Array.from({ length: CANVAS.height }, () => new Array<Look>(CANVAS.width).fill(BLANK));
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
  return lines.slice(0, 2 * CANVAS.height).flatMap((line, row) => {
    const start = line.slice(0, 10 * CANVAS.width);
    const letters = /^[ -~]*$/.test(start) ? [...start] : [...characters.segment(start)].map(({ segment }) => segment);
    const halves = letters.flatMap((letter) =>
      /\p{Emoji_Presentation}|\ufe0f/u.test(letter) ? [letter, ""] : [letter],
    );
    return halves.map((letter, column) => ({ x: left + column, y: top + row, text: letter }));
  });
}

/** The cells of the screen that a rectangle covers. */
export function cellsIn({ x, y, width, height }: Rect): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.max(0, Math.ceil(y)); row < Math.min(CANVAS.height, y + height - DUST); row++) {
    for (let column = Math.max(0, Math.ceil(x)); column < Math.min(CANVAS.width, x + width - DUST); column++) {
      cells.push({ x: column, y: row });
    }
  }
  return cells;
}

export function covers(rect: Rect, { x, y }: Cell): boolean {
  return x >= rect.x && y >= rect.y && x - rect.x < rect.width - DUST && y - rect.y < rect.height - DUST;
}

/** A cell's number, counted in reading order. */
export function indexOf({ x, y }: Cell): number {
  return y * CANVAS.width + x;
}

export function isRect(rect: Rect | undefined): rect is Rect {
  return [rect?.x, rect?.y, rect?.width, rect?.height].every(Number.isFinite);
}

export function isOnScreen(rect: Rect): boolean {
  return cellsIn(rect).length >= Math.floor(rect.width) * Math.floor(rect.height);
}

/** Equal for two rectangles exactly when they look alike. */
export function lookOf(drawings: Drawing[], rect: Rect): string {
  const screen = screenOf(drawings);
  return cellsIn(rect)
    .map(({ x, y }) => screen[y][x])
    .map(({ text, style, images }) => `${text}${style}${images}`)
    .join("|");
}

export function textRows(screen: Screen): string[] {
  return screen.map((row) => row.map(({ text }) => text).join(""));
}
