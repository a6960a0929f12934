// What may be drawn. The terminal and the grader's sandbox share this file, so they accept and refuse the same calls.
import { letteringWidth } from "./lettering.js";
import { pixelsOf, type Sprite } from "./sprite.js";

export const CANVAS_WIDTH = 80;
export const CANVAS_HEIGHT = 24;
export const TICKS_PER_SECOND = 10;

/** Both are several canvases, so only a mistake reaches them. They bound the work of one drawing. */
const LONGEST_BIG_TEXT = 200;
const LONGEST_SPRITE_SIDE = 240;

const IMAGE_NAMES: readonly string[] = [
  ...[1, 2, 3, 4, 5, 6].map((face) => `dice-${face}`),
  ...["good", "bad", "whacked"].map((kind) => `mole-${kind}`),
];

/**
 * A rectangle of cells. The canvas is 80 cells wide and 24 high, and (0, 0) is its top left cell.
 * The column `x + width` and the row `y + height` are just outside the rectangle.
 */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How a text or a box looks. A colour is a name, such as "red", or a code, such as "#ff8800". */
export interface Style {
  color?: string;
  background?: string;
  bold?: boolean;
}

/** How big letters look. A `scale` of 2 makes them twice as wide and twice as high. */
export interface BigStyle {
  color?: string;
  scale?: number;
}

/** The functions of yours that a game calls when something happens. */
export interface GameHandlers {
  /** Draws the whole picture. It is called on an empty canvas, at the start and after every event. */
  onDraw(): void;
  /** Called ten times a second. */
  onTick?(): void;
  /** Called with the cell that was clicked, by the mouse or by the arrow keys and Enter. */
  onClick?(x: number, y: number): void;
  /** Called with the character typed, or "up", "down", "left", "right", "enter", "escape", "tab" or "backspace". */
  onKey?(key: string): void;
}

/** With a `scale`, it is in big letters. */
export type TextDrawing = { kind: "text"; x: number; y: number; text: string; style: Style; scale?: number };
export type BoxDrawing = Rect & { kind: "box"; style: Style };
export type ImageDrawing = Rect & { kind: "image"; name: string };
export type SpriteDrawing = Rect & Sprite & { kind: "sprite"; scale: number };

/** One call that was accepted, as plain data in whole cells. It may reach past the canvas, which clips it. */
export type Drawing = TextDrawing | BoxDrawing | ImageDrawing | SpriteDrawing;

export function textDrawing(x: unknown, y: unknown, text: unknown, style?: unknown): TextDrawing {
  const place = { x: cells("drawText", "x", x), y: cells("drawText", "y", y) };
  return { kind: "text", ...place, text: String(text), style: styleOf(style) };
}

export function bigTextDrawing(x: unknown, y: unknown, text: unknown, style?: unknown): TextDrawing {
  const place = { x: cells("drawBigText", "x", x), y: cells("drawBigText", "y", y) };
  const { color, scale } = (style ?? {}) as BigStyle;
  const look = { style: styleOf({ color }), scale: scaleOf("drawBigText", scale) };
  return { kind: "text", ...place, text: String(text).slice(0, LONGEST_BIG_TEXT), ...look };
}

export function widthOfBigText(text: unknown, scale?: unknown): number {
  return letteringWidth(String(text).slice(0, LONGEST_BIG_TEXT)) * scaleOf("bigTextWidth", scale);
}

export function boxDrawing(rect: unknown, style?: unknown): BoxDrawing {
  if (typeof rect !== "object" || rect === null) {
    throw new TypeError(`drawBox needs a Rect, such as { x: 2, y: 1, width: 10, height: 5 }, but got ${shown(rect)}.`);
  }
  const side = (name: keyof Rect): number => cells("drawBox", name, (rect as Rect)[name]);
  const size = { width: Math.max(0, side("width")), height: Math.max(0, side("height")) };
  return { kind: "box", x: side("x"), y: side("y"), ...size, style: styleOf(style) };
}

export function imageDrawing(name: unknown, x: unknown, y: unknown, width: unknown): ImageDrawing {
  const image = typeof name === "string" ? name.replace(/\.png$/, "") : "";
  if (!IMAGE_NAMES.includes(image)) {
    throw new RangeError(`drawImage has no image called ${shown(name)}. The images are ${IMAGE_NAMES.join(", ")}.`);
  }
  const place = { x: cells("drawImage", "x", x), y: cells("drawImage", "y", y) };
  const columns = Math.max(0, cells("drawImage", "width", width));
  return { kind: "image", name: image, ...place, width: columns, height: Math.ceil(columns / 2) };
}

export function spriteDrawing(sprite: unknown, x: unknown, y: unknown, scale?: unknown): SpriteDrawing {
  const { rows, colors } = (sprite ?? {}) as Partial<Sprite<unknown>>;
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string") || typeof colors !== "object" || !colors) {
    const example = '{ rows: [".r.", "rrr"], colors: { r: "red" } }';
    throw new TypeError(`drawSprite needs a Sprite first, such as ${example}, but got ${shown(sprite)}.`);
  }
  if (rows.length > LONGEST_SPRITE_SIDE || rows.some((row) => row.length > LONGEST_SPRITE_SIDE)) {
    throw new RangeError(`A sprite may be at most ${LONGEST_SPRITE_SIDE} pixels wide, and as many high.`);
  }
  // A copy, since the program may change its sprite and draw it again in the same frame.
  const copy = { rows: [...rows], colors: {} as Record<string, string> };
  for (const [mark, color] of Object.entries(colors)) {
    if ([...mark].length === 1 && typeof color === "string") copy.colors[mark] = color;
    else if (color !== undefined) {
      throw new TypeError(
        `A sprite's colors give one character a colour, as in r: "red", not ${mark}: ${shown(color)}.`,
      );
    }
  }
  const place = { x: cells("drawSprite", "x", x), y: cells("drawSprite", "y", y), scale: scaleOf("drawSprite", scale) };
  const { width, height } = pixelsOf(copy, place.scale);
  return { kind: "sprite", ...copy, ...place, width, height: Math.ceil(height / 2) };
}

/** A drawing from the sandbox could be forged, so whoever shows one puts it through the kit's checks again. */
export function checkedDrawing(drawing: Drawing): Drawing {
  const { x, y } = drawing;
  if (drawing.kind === "box") return boxDrawing(drawing, drawing.style);
  if (drawing.kind === "sprite") return spriteDrawing(drawing, x, y, drawing.scale);
  if (drawing.kind !== "text") return imageDrawing(drawing.name, x, y, drawing.width);
  const { text, style, scale } = drawing;
  return scale === undefined ? textDrawing(x, y, text, style) : bigTextDrawing(x, y, text, { ...style, scale });
}

/** Refuses what `startGame` cannot run. The usual slip is `onDraw: draw()`, which hands over a call's result. */
export function checkHandlers(handlers: unknown): asserts handlers is GameHandlers {
  for (const name of ["onDraw", "onTick", "onClick", "onKey"] as const) {
    const handler = (handlers as Partial<GameHandlers> | undefined)?.[name];
    if (typeof handler === "function" || (handler === undefined && name !== "onDraw")) continue;
    throw new TypeError(`startGame needs a function for ${name}, as in ${name}: () => …, but got ${shown(handler)}.`);
  }
}

function cells(caller: string, parameter: string, value: unknown): number {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) {
    throw new TypeError(`${caller} needs a number for ${parameter}, but got ${shown(value)}.`);
  }
  // Adding zero turns -0 into 0.
  return Math.round(number) + 0;
}

function scaleOf(caller: string, given: unknown = 1): number {
  return Math.max(1, cells(caller, "scale", given));
}

function styleOf(given: unknown): Style {
  const { color, background, bold } = (given ?? {}) as Record<string, unknown>;
  const style: Style = {};
  if (typeof color === "string") style.color = color;
  if (typeof background === "string") style.background = background;
  if (bold) style.bold = true;
  return style;
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
