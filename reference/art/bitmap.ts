import { pixelsOf, type Sprite } from "../../starter/kit/canvas/sprite.js";
import type { Color } from "./palette.js";

/** How many of the window's pixels stand for one of the bitmap's. */
export interface Density {
  across: number;
  down: number;
}

/** A rectangle of pixels. `colorAt` takes any point of the bitmap that lies in it, whole or not. */
export interface Layer {
  left: number;
  top: number;
  width: number;
  height: number;
  colorAt(x: number, y: number, density: Density): Color | undefined;
}

/** Ordinary text over a picture. Its place is in cells, not pixels. */
export interface Label {
  text: string;
  column: number;
  row: number;
  color: Color;
}

/**
 * A picture to draw on, measured for a window of 80 x 24, where a cell holds two pixels, one above the other.
 * It keeps what is drawn, and not the result, so that a larger window can show it with more pixels.
 */
export class Bitmap {
  readonly height: number;
  readonly layers: Layer[] = [];
  readonly labels: Label[] = [];

  constructor(
    readonly width: number,
    readonly rows: number,
  ) {
    this.height = rows * 2;
  }

  isPaintedAt(x: number, y: number): boolean {
    return this.layers.some(
      ({ left, top, width, height, colorAt }) =>
        x >= left &&
        y >= top &&
        x < left + width &&
        y < top + height &&
        colorAt(x + 0.5, y + 0.5, { across: 1, down: 1 }),
    );
  }

  /** Like all drawing here, it is cut off at the edges. */
  paint(layer: Layer): this {
    this.layers.push(layer);
    return this;
  }

  fill(left: number, top: number, width: number, height: number, color: Color): this {
    return this.paint({ left, top, width, height, colorAt: () => color });
  }

  stamp(sprite: Sprite<Color>, left: number, top: number, scale = 1): this {
    const { width, height, colorAt } = pixelsOf(sprite, scale);
    return this.paint({ left, top, width, height, colorAt: (x, y) => colorAt(x - left, y - top) });
  }

  write(text: string, column: number, row: number, color: Color): this {
    this.labels.push({ text, column, row, color });
    return this;
  }
}
