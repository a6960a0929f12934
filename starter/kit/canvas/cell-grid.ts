import stringWidth from "string-width";
import { parseColour, type Colour } from "./colours.js";
import { imageAt } from "./images.js";
import { lettering, LINE_HEIGHT } from "./lettering.js";
import { pixelsOf } from "./sprite.js";
import type { BoxDrawing, Drawing, Rect, SpriteDrawing, TextDrawing } from "./surface.js";

export interface Cell {
  /** One character as people count them. The right half of a wide character is "". */
  text: string;
  color?: Colour;
  background?: Colour;
  bold?: boolean;
  /** Text that brought its own background, and so should stand out even without colours. */
  isHighlighted?: boolean;
}

/** What is drawn with two pixels to a cell. */
interface Picture {
  colourAt(x: number, y: number): Colour | undefined;
  /** Whether the pixel is set when the picture is drawn with no colours. */
  isInkAt(x: number, y: number): boolean;
}

const [UPPER_HALF, LOWER_HALF] = ["▀", "▄"];
const TWO_TONES = [" ", UPPER_HALF, LOWER_HALF, "█"];
const FRAME = ["┌─┐", "│ │", "└─┘"];
/** Colour codes are dropped whole. Whatever else a terminal would obey becomes a space. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const CONTROL = /[\p{Cc}\p{Bidi_Control}]/gu;

const characters = new Intl.Segmenter();

/** The cells that drawings leave behind, later ones over earlier ones. Whatever lies outside is clipped. */
export class CellGrid {
  readonly rows: Cell[][];

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly imagesInColour: boolean,
  ) {
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill({ text: " " }));
  }

  draw(drawing: Drawing): void {
    if (drawing.kind === "box") this.drawBox(drawing);
    else if (drawing.kind === "image") this.drawPicture(drawing, imageAt(drawing.name, drawing.width));
    else if (drawing.kind === "sprite") this.drawSprite(drawing);
    else if (drawing.scale === undefined) this.drawText(drawing);
    else this.drawBigText(drawing, drawing.scale);
  }

  private drawText({ x: left, y: top, text, style }: TextDrawing): void {
    const [color, background] = [parseColour(style.color), parseColour(style.background)];
    const look = { color, bold: style.bold, isHighlighted: background !== undefined };
    for (const [offset, line] of text.replace(COLOUR_CODE, "").split(/\r?\n/).entries()) {
      const y = top + offset;
      if (y < 0 || y >= this.height) continue;
      let x = left;
      for (const { segment } of characters.segment(line.replace(CONTROL, " "))) {
        const span = Math.min(2, stringWidth(segment));
        if (x + span > this.width) break;
        if (x >= 0 && span > 0) {
          const cell = { ...look, text: segment, background: background ?? this.rows[y][x].background };
          this.put(x, y, cell);
          if (span === 2) this.put(x + 1, y, { ...cell, text: "" });
        }
        x += span;
      }
    }
  }

  private drawBox(box: BoxDrawing): void {
    const [color, fill] = [parseColour(box.style.color), parseColour(box.style.background)];
    const side = (offset: number, length: number): number => (offset === 0 ? 0 : offset === length - 1 ? 2 : 1);
    this.forEachCell(box, (beneath, column, row) => {
      const line = box.height === 1 ? "─" : box.width === 1 ? "│" : undefined;
      const text = line ?? FRAME[side(row, box.height)][side(column, box.width)];
      if (text === " " && fill === undefined) return undefined;
      return { text, color, background: fill ?? beneath.background, bold: box.style.bold };
    });
  }

  private drawBigText({ x, y, text, style }: TextDrawing, scale: number): void {
    const color = parseColour(style.color);
    const height = (LINE_HEIGHT / 2) * scale;
    for (const [index, line] of text.split(/\r?\n/).entries()) {
      const { width, colorAt } = pixelsOf(lettering(line, ["ink"]), scale);
      const rect = { x, y: y + index * height, width, height };
      const isInkAt = (column: number, row: number): boolean => colorAt(column, row) !== undefined;
      if (color === undefined || !this.imagesInColour) this.drawInTwoTones(rect, isInkAt, color);
      else this.drawPicture(rect, { isInkAt, colourAt: (column, row) => (isInkAt(column, row) ? color : undefined) });
    }
  }

  private drawSprite(sprite: SpriteDrawing): void {
    const colors = Object.entries(sprite.colors).map(([mark, name]) => [mark, parseColour(name) ?? "white"] as const);
    const { colorAt } = pixelsOf<Colour>({ rows: sprite.rows, colors: Object.fromEntries(colors) }, sprite.scale);
    // Without colours, black is left as a gap, so that eyes and outlines still show.
    this.drawPicture(sprite, { colourAt: colorAt, isInkAt: (x, y) => !isBlack(colorAt(x, y) ?? "black") });
  }

  private drawInTwoTones(rect: Rect, isInkAt: Picture["isInkAt"], color: Colour | undefined): void {
    this.forEachCell(rect, ({ background }, column, row) => {
      const text = twoTones(isInkAt, column, row);
      return text === " " ? undefined : { text, color, background };
    });
  }

  private drawPicture(rect: Rect, image: Picture): void {
    this.forEachCell(rect, (beneath, column, row) => {
      const [upper, lower] = [image.colourAt(column, 2 * row), image.colourAt(column, 2 * row + 1)];
      if (!upper && !lower) return undefined;
      if (!this.imagesInColour) return { text: twoTones(image.isInkAt, column, row), background: beneath.background };
      const behind = (half: string): Colour | undefined => (beneath.text === half ? beneath.color : beneath.background);
      if (!lower) return { text: UPPER_HALF, color: upper, background: behind(LOWER_HALF) };
      // A plain background leaves no seam between rows, where some fonts' blocks do.
      if (String(upper) === String(lower)) return { text: " ", background: lower };
      return { text: LOWER_HALF, color: lower, background: upper ?? behind(UPPER_HALF) };
    });
  }

  /** Visits only the cells that are on the grid, so a huge rectangle costs no more than a full one. */
  private forEachCell(rect: Rect, replace: (beneath: Cell, column: number, row: number) => Cell | undefined): void {
    for (let y = Math.max(0, rect.y); y < Math.min(this.height, rect.y + rect.height); y++) {
      for (let x = Math.max(0, rect.x); x < Math.min(this.width, rect.x + rect.width); x++) {
        const cell = replace(this.rows[y][x], x - rect.x, y - rect.y);
        if (cell) this.put(x, y, cell);
      }
    }
  }

  /** Covering half of a wide character blanks its other half, or the rest of the row would shift. */
  private put(x: number, y: number, cell: Cell): void {
    const row = this.rows[y];
    if (row[x].text === "") row[x - 1] = { ...row[x - 1], text: " " };
    if (row[x + 1]?.text === "") row[x + 1] = { ...row[x + 1], text: " " };
    row[x] = cell;
  }
}

function twoTones(isInkAt: Picture["isInkAt"], column: number, row: number): string {
  return TWO_TONES[Number(isInkAt(column, 2 * row)) + 2 * Number(isInkAt(column, 2 * row + 1))];
}

function isBlack(colour: Colour): boolean {
  return typeof colour === "string" ? colour === "black" : Math.max(...colour) < 64;
}
