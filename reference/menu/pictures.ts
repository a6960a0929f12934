import { lettering } from "../../starter/kit/canvas/lettering.js";
import { Bitmap } from "../art/bitmap.js";
import { drawDie } from "../art/die.js";
import { molehill } from "../art/mole.js";
import type { Color } from "../art/palette.js";
import type { GameId } from "../games.js";

export const CARD_WIDTH = 14;
export const ICON_ROWS = 7;

/** The name, with a die for its O. */
export function logo(): Bitmap {
  const bitmap = new Bitmap(68, 6);
  bitmap.stamp(lettering("R", ["gold"]), 0, 1, 2);
  drawDie(bitmap, { face: 3, x: 14, y: 6, size: 12 });
  return bitmap.stamp(lettering("LLCALL", ["gold"]), 22, 1, 2);
}

// prettier-ignore
const SCISSORS = [
  "b........b",
  "bb......bb",
  ".bb....bb.",
  "..bb..bb..",
  "...bbbb...",
  "....bb....",
  "...bbbb...",
  ".hhh..hhh.",
  "h..h..h..h",
  "h..h..h..h",
  ".hh....hh.",
];

// prettier-ignore
const SPADE = [
  "....ww....",
  "...wwww...",
  "..wwwwww..",
  ".wwwwwwww.",
  "wwwwwwwwww",
  "wwwwwwwwww",
  "wwwwwwwwww",
  ".ww.ww.ww.",
  "....ww....",
  "...wwww...",
];

const blank = (): Bitmap => new Bitmap(CARD_WIDTH, ICON_ROWS);

/** Each game's card has the colour of its stage. */
export const CARDS: Record<GameId, { color: Color; icon: Bitmap }> = {
  craps: { color: "felt", icon: drawDie(blank(), { face: 4, x: 7, y: 7, size: 12 }) },
  "rock-paper-scissors": {
    color: "navy",
    icon: blank().stamp({ rows: SCISSORS, colors: { b: "white", h: "orange" } }, 2, 1),
  },
  yahtzee: { color: "plum", icon: drawDie(blank(), { face: 5, x: 7, y: 7, size: 12, color: "gold" }) },
  "whack-a-mole": { color: "lawn", icon: molehill(CARD_WIDTH, ICON_ROWS - 1, { face: "masked", fur: "brown" }) },
  "poker-dice": { color: "wine", icon: blank().stamp({ rows: SPADE, colors: { w: "white" } }, 2, 2) },
};
