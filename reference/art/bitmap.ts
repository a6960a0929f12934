import type { Color } from "./palette.js";

/** A small picture, one character to a pixel. A character that the legend lacks is see-through. */
export type Sprite = readonly string[];
export type Legend = Readonly<Record<string, Color>>;

export interface Letter {
  character: string;
  color: Color;
}

/** A picture to draw on. A cell of the terminal holds two pixels, one above the other, or else one letter. */
export class Bitmap {
  readonly height: number;
  private readonly pixels: (Color | undefined)[] = [];
  private readonly letters: (Letter | undefined)[] = [];

  constructor(
    readonly width: number,
    readonly rows: number,
  ) {
    this.height = rows * 2;
  }

  pixelAt(x: number, y: number): Color | undefined {
    return this.pixels[y * this.width + x];
  }

  letterAt(column: number, row: number): Letter | undefined {
    return this.letters[row * this.width + column];
  }

  /** Paints a rectangle. Like all drawing here, it is cut off at the edges. */
  fill(left: number, top: number, width: number, height: number, color: Color): this {
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(this.width, left + width); x++) {
        this.pixels[y * this.width + x] = color;
      }
    }
    return this;
  }

  /** Paints each pixel in the colour that `colorAt` gives for its centre, if it gives one. */
  shade(colorAt: (x: number, y: number) => Color | undefined): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        this.pixels[y * this.width + x] = colorAt(x + 0.5, y + 0.5) ?? this.pixelAt(x, y);
      }
    }
    return this;
  }

  stamp(sprite: Sprite, legend: Legend, left: number, top: number, scale = 1): this {
    sprite.forEach((line, y) => {
      [...line].forEach((mark, x) => {
        if (mark in legend) this.fill(left + x * scale, top + y * scale, scale, scale, legend[mark]);
      });
    });
    return this;
  }

  /** Writes ordinary text over the picture. Its place is in cells, not pixels. */
  write(text: string, column: number, row: number, color: Color): this {
    [...text].forEach((character, offset) => {
      const x = column + offset;
      if (x >= 0 && x < this.width) this.letters[row * this.width + x] = { character, color };
    });
    return this;
  }
}
