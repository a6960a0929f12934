// Rectangles and cells of the canvas. A student's rectangle may have any numbers for its sides.
import { CANVAS_HEIGHT, CANVAS_WIDTH, type Rect } from "../../../starter/kit/canvas/surface.js";

export type { Rect };

/** A place on the canvas. */
export interface Cell {
  x: number;
  y: number;
}

/** The whole canvas, as a rectangle of cells. */
export const CANVAS = { x: 0, y: 0, width: CANVAS_WIDTH, height: CANVAS_HEIGHT } as const;

/** Sums of fractions may be off by this much. */
const ROUNDING_ERROR = 1e-9;

/** Whether a value has a finite x, y, width and height. */
export function isRect(value: Partial<Rect> | undefined): value is Rect {
  return [value?.x, value?.y, value?.width, value?.height].every(Number.isFinite);
}

/** Whether the cell is in the rectangle. The column `x + width` and the row `y + height` are not. */
export function covers({ x, y, width, height }: Rect, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x - x < width - ROUNDING_ERROR && cell.y - y < height - ROUNDING_ERROR;
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The cells of the canvas that a rectangle covers, in reading order. */
export function cellsIn({ x, y, width, height }: Rect): Cell[] {
  const right = Math.min(CANVAS.width, x + width - ROUNDING_ERROR);
  const bottom = Math.min(CANVAS.height, y + height - ROUNDING_ERROR);
  const cells: Cell[] = [];
  for (let row = Math.max(0, Math.ceil(y)); row < bottom; row++) {
    for (let column = Math.max(0, Math.ceil(x)); column < right; column++) cells.push({ x: column, y: row });
  }
  return cells;
}

/** A cell's number in reading order, as a key for a Set or a Map. */
export function cellNumber({ x, y }: Cell): number {
  return y * CANVAS.width + x;
}

/** Whether all of the rectangle is on the canvas. */
export function isOnCanvas(rect: Rect): boolean {
  return cellsIn(rect).length >= Math.floor(rect.width) * Math.floor(rect.height);
}

/** The smallest rectangle around all of these. */
export function boundingRect(rects: readonly Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The rectangle with a margin on every side. A negative margin shrinks it. */
export function withMargin({ x, y, width, height }: Rect, columns: number, rows: number): Rect {
  return { x: x - columns, y: y - rows, width: width + 2 * columns, height: height + 2 * rows };
}
