/**
 * A small picture of your own. Each character of `rows` is one pixel, and `colors` gives each character its colour.
 * A character that has no colour is see-through.
 */
export interface Sprite<Color = string> {
  rows: readonly string[];
  colors: Readonly<Record<string, Color>>;
}

/** A sprite as it is drawn. Its size is in pixels, and a cell of the terminal holds two, one above the other. */
export interface Pixels<Color = string> {
  width: number;
  height: number;
  /** Nothing where it is see-through, or outside. */
  colorAt(x: number, y: number): Color | undefined;
}

/** Each pixel of the sprite becomes a square of `scale` by `scale`. */
export function pixelsOf<Color>({ rows, colors }: Sprite<Color>, scale = 1): Pixels<Color> {
  const marks = rows.map((row) => [...row]);
  return {
    width: Math.max(0, ...marks.map((row) => row.length)) * scale,
    height: rows.length * scale,
    colorAt: (x, y) => colors[marks[Math.floor(y / scale)]?.[Math.floor(x / scale)]],
  };
}
