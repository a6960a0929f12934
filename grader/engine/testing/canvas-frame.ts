// What a player would see of a list of drawings.
import { lettering, lettersOf, LINE_HEIGHT } from "../../../starter/kit/canvas/lettering.js";
import { pixelsOf, type Pixels } from "../../../starter/kit/canvas/sprite.js";
import type { Drawing, TextDrawing } from "../../../starter/kit/canvas/surface.js";
import { CANVAS, cellsIn, covers, withMargin, type Cell, type Rect } from "./canvas-geometry.js";

/** What one cell shows. */
export interface CellLook {
  /** One character, or "" beside a wide one or a big letter, which is read in its middle cell. A box's border is "─". */
  text: string;
  /** Such as "red on white bold". */
  style: string;
  /** The names of the images there, which lie over text without hiding it, and the colours of any sprite. */
  images: string;
}

export interface Frame {
  /** `cells[y][x]`. */
  cells: CellLook[][];
  /** The text of each row. */
  rows: string[];
  /** Equal for two frames exactly when they look alike in this rectangle. */
  lookOf(rect: Rect): string;
  /** How often a number stands by itself. It may be padded with zeros, grouped, or spaced out. */
  timesShown(value: number): number;
}

const BLANK: CellLook = { text: " ", style: "", images: "" };
let segmenter: Intl.Segmenter | undefined;

/** The texts (big ones too), the boxes, the images or the sprites among some drawings. */
export function drawingsOf<Kind extends Drawing["kind"]>(
  kind: Kind,
  drawings: readonly Drawing[],
): Extract<Drawing, { kind: Kind }>[] {
  return drawings.filter((drawing): drawing is Extract<Drawing, { kind: Kind }> => drawing.kind === kind);
}

/** Paints the drawings in order: later ones cover earlier ones, and what lies off the canvas is lost. */
export function readFrame(drawings: readonly Drawing[]): Frame {
  const cells = Array.from({ length: CANVAS.height }, () => new Array<CellLook>(CANVAS.width).fill(BLANK));
  for (const drawing of drawings) paint(drawing, cells);
  const rows = cells.map((row) => row.map(({ text }) => text).join(""));
  return {
    cells,
    rows,
    lookOf: (rect) =>
      cellsIn(rect)
        .map(({ x, y }) => cells[y][x].text + cells[y][x].style + cells[y][x].images)
        .join("|"),
    timesShown: (value) => countNumber(value, rows.join("\n")),
  };
}

/** How often a number stands by itself in a text, in any of the forms that `Frame.timesShown` allows. */
export function countNumber(value: number, text: string): number {
  const digits = [...String(value)].join("[,.'’_\\s]?");
  return text.normalize("NFKC").match(new RegExp(`(?<!\\d)0*${digits}(?!\\d)`, "g"))?.length ?? 0;
}

/** The rectangle of each line of a text that is not empty. */
export function textBounds(drawing: TextDrawing): Rect[] {
  const { x, y, text, scale } = drawing;
  const rects =
    scale === undefined
      ? linesOf(text).map((line, row) => ({ x, y: y + row, width: line.length, height: 1 }))
      : bigLinesOf(drawing, scale).map(({ rect }) => rect);
  return rects.filter(({ width }) => width > 0);
}

function paint(drawing: Drawing, cells: CellLook[][]): void {
  if (drawing.kind === "image") {
    for (const { x, y } of cellsIn(drawing)) {
      cells[y][x] = { ...cells[y][x], images: `${cells[y][x].images}${drawing.name} ` };
    }
    return;
  }
  if (drawing.kind === "sprite") {
    for (const { x, y, upper, lower } of cellsWithPixels(drawing, pixelsOf(drawing, drawing.scale))) {
      const beneath = upper && lower ? BLANK : cells[y][x];
      cells[y][x] = { ...beneath, text: " ", images: `${beneath.images}${upper}/${lower} ` };
    }
    return;
  }
  const { color = "", background = "", bold = "" } = drawing.style;
  const style = `${color} ${background && `on ${background}`} ${bold && "bold"}`.trim();
  if (drawing.kind === "box") {
    const inside = withMargin(drawing, -1, -1);
    for (const cell of cellsIn(drawing)) {
      if (!covers(inside, cell)) cells[cell.y][cell.x] = { text: "─", style, images: "" };
      else if (background) cells[cell.y][cell.x] = { text: " ", style, images: "" };
    }
    return;
  }
  if (drawing.scale !== undefined) return paintBigText(drawing, drawing.scale, style, cells);
  for (const [row, line] of linesOf(drawing.text).entries()) {
    for (const [column, text] of line.entries()) {
      const [x, y] = [drawing.x + column, drawing.y + row];
      if (cells[y]?.[x]) cells[y][x] = { ...cells[y][x], text, style };
    }
  }
}

/** A big letter can be read for as long as its middle cell shows. The cells between two add nothing to the row's text. */
function paintBigText(drawing: TextDrawing, scale: number, style: string, cells: CellLook[][]): void {
  for (const { line, rect, pixels } of bigLinesOf(drawing, scale)) {
    for (const { x, y } of cellsWithPixels(rect, pixels)) cells[y][x] = { text: " ", style, images: "" };
    const middleOf = ({ left, width }: { left: number; width: number }): number =>
      rect.x + Math.floor((left + width / 2) * scale);
    const characters = new Map(lettersOf(line).map((letter) => [middleOf(letter), letter.character]));
    for (const { x, y } of cellsIn({ ...rect, y: rect.y + Math.floor(pixels.height / 4), height: 1 })) {
      cells[y][x] = { ...cells[y][x], text: characters.get(x) ?? "", style };
    }
  }
}

function bigLinesOf({ x, y, text }: TextDrawing, scale: number): { line: string; rect: Rect; pixels: Pixels }[] {
  return text.split(/\r?\n/).map((line, index) => {
    const pixels = pixelsOf(lettering(line, ["ink"]), scale);
    const top = y + (index * LINE_HEIGHT * scale) / 2;
    return { line, pixels, rect: { x, y: top, width: pixels.width, height: Math.ceil(pixels.height / 2) } };
  });
}

/** The cells in which either pixel is set, with the colours of both. */
function cellsWithPixels(rect: Rect, { colorAt }: Pixels): (Cell & { upper: string; lower: string })[] {
  return cellsIn(rect).flatMap(({ x, y }) => {
    const [upper, lower] = [0, 1].map((half) => colorAt(x - rect.x, 2 * (y - rect.y) + half) ?? "");
    return upper || lower ? [{ x, y, upper, lower }] : [];
  });
}

/** Each line of a text, as the characters of its cells. What lies far past the canvas is left out. */
function linesOf(text: string): string[][] {
  const lines = text.replace(/\p{Cc}\[[\d;]*m/gu, "").split(/\r?\n/);
  return lines.slice(0, 2 * CANVAS.height).map((line) => {
    const start = line.slice(0, 10 * CANVAS.width);
    if (/^[ -~]*$/.test(start)) return [...start];
    return [...(segmenter ??= new Intl.Segmenter()).segment(start)].flatMap(({ segment }) =>
      /\p{Emoji_Presentation}|\ufe0f/u.test(segment) ? [segment, ""] : [segment],
    );
  });
}
