import { Bitmap } from "../art/bitmap.js";
import { drawDie } from "../art/die.js";
import { drawLettering } from "../art/lettering.js";
import { molehill } from "../art/mole.js";
import type { Color } from "../art/palette.js";
import type { GameId } from "../games.js";

export const CARD_WIDTH = 14;
const ICON_ROWS = 6;

/** The name, with a die for its O. */
export function logo(): Bitmap {
  const bitmap = new Bitmap(66, 5);
  drawLettering(bitmap, "R", { left: 0, top: 0, colors: ["gold"], scale: 2 });
  drawDie(bitmap, { face: 3, x: 13, y: 5, size: 10 });
  return drawLettering(bitmap, "LLCALL", { left: 20, top: 0, colors: ["gold"], scale: 2 });
}

// prettier-ignore
const SCISSORS_HAND = [
  "ss....ss..",
  "ss....ss..",
  ".ss..ss...",
  ".ss..ss...",
  ".sssss.s.s",
  ".sssss.s.s",
  "s....sssss",
  "sssss.ssss",
  ".ssssssss.",
  "..cccccc..",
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
  craps: { color: "felt", icon: drawDie(blank(), { face: 4, x: 7, y: 7, size: 10 }) },
  "rock-paper-scissors": { color: "navy", icon: blank().stamp(SCISSORS_HAND, { s: "tan", c: "sky" }, 2, 2) },
  yahtzee: { color: "plum", icon: drawDie(blank(), { face: 5, x: 7, y: 7, size: 10, color: "gold" }) },
  "whack-a-mole": { color: "lawn", icon: molehill(CARD_WIDTH, ICON_ROWS, { face: "masked", fur: "brown" }) },
  "poker-dice": { color: "wine", icon: blank().stamp(SPADE, { w: "white" }, 2, 2) },
};
