import type { Size } from "../../starter/kit/terminal/fit-frame.js";

/** The smallest window. Every screen is measured for it, and a larger one stretches those measures. */
export const COLUMNS = 80;
export const ROWS = 24;

/** What the title bar and the key bar leave for a game. */
export const STAGE_ROWS = ROWS - 2;

/** Added before rounding down, because floating point can leave a whole product just too small. */
export const ROUNDING = 1e-9;

/** How a window differs from the smallest. Words keep their size, which is the terminal's own. */
export interface Stretch {
  /** The columns that stand for so many of the smallest window's. */
  across(columns: number): number;
  down(rows: number): number;
  /** How many times larger pictures are. It goes up in halves, and is the same both ways. */
  zoom: number;
}

export function stretchOf({ columns, rows }: Size): Stretch {
  const [wider, higher] = [Math.max(1, columns / COLUMNS), Math.max(1, (rows - 2) / STAGE_ROWS)];
  // Each stage has a line of text, which does not grow, so pictures get a little more of the height.
  const zoom = Math.floor(2 * Math.min(wider, higher + 1 / STAGE_ROWS) + ROUNDING) / 2;
  return {
    across: (count) => Math.floor(count * wider + ROUNDING),
    down: (count) => Math.floor(count * higher + ROUNDING),
    zoom,
  };
}
