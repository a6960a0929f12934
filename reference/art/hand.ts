import type { Move } from "../../assignments/rock-paper-scissors/reference/rock-paper-scissors.js";
import type { Bitmap } from "./bitmap.js";
import type { Color } from "./palette.js";

/** Hands that point right: "s" is skin, and "c" a crease. */
// prettier-ignore
const HANDS: Record<Move, string[]> = {
  rock: [
    ".........................",
    ".........................",
    ".........................",
    "..........sssssssss......",
    "........sssssssssssss....",
    ".......sssssssssssssss...",
    "......ssssssssssssssss...",
    ".....sssssscccccccccccc..",
    "sssssssssssssscssssssssss",
    "sssssssssssssscssssssssss",
    "ssssssssssssssscccccccc..",
    "sssssssssssssscssssssssss",
    "sssssssssssssscssssssssss",
    "sssssssssssssscssssssssss",
    "ssssssssssssssscccccccc..",
    "sssssssssssssscsssssssss.",
    "sssssssssssssscsssssssss.",
    ".....ssssssssssccccccc...",
    "......sssssssscssssssss..",
    ".......ssssssscssssssss..",
    ".........sssssssssssss...",
  ],
  paper: [
    ".............sss...............",
    "...........ssssss..............",
    "..........ssssss...............",
    ".........sssss.................",
    "........ssssss.................",
    ".......sssssssssssssssssssss...",
    "......sssssssssssssssssssssss..",
    ".....sssssssssssssssssssssss...",
    "ssssssssssssssssscccccccccc....",
    "ssssssssssssssssssssssssssssss.",
    "sssssssssssssssssssssssssssssss",
    "ssssssssssssssssssssssssssssss.",
    "sssssssssssssssssccccccccccc...",
    "sssssssssssssssssssssssssssss..",
    "ssssssssssssssssssssssssssssss.",
    "sssssssssssssssssssssssssssss..",
    "ssssssssssssssssscccccccc......",
    ".....sssssssssssssssssssss.....",
    "......sssssssssssssssssssss....",
    "........ssssssssssssssssss.....",
  ],
  scissors: [
    "..........................sss...",
    ".......................sssssss..",
    "....................sssssssss...",
    ".................sssssssss......",
    ".........ssssssssssssss.........",
    ".......sssssssssssss............",
    "......sssssssssssss.............",
    ".....sssssssssssss..............",
    "sssssssssssssssssssssssssssssss.",
    "ssssssssssssssssssssssssssssssss",
    "sssssssssssssssssssssssssssssss.",
    "ssssssssssscccccccccc...........",
    "sssssssssssssssssscsss..........",
    "sssssssssssssssssscssss.........",
    "sssssssssssssssssscssss.........",
    "sssssssssssccccccccccc..........",
    "sssssssssssssscsssssss..........",
    ".....ssssssssscssssssss.........",
    "......sssssssscsssssss..........",
    "........sssssssssssss...........",
  ],
};

export interface HandPose {
  move: Move;
  side: "left" | "right";
  top: number;
  skin: Color;
  sleeve: Color;
}

const SLEEVE = { top: 7, bottom: 17 };
/** From the cuff to the middle of the bitmap. The sleeve is as long as it needs to be. */
const REACH = 34;

/** Draws an arm that reaches in from one side of the bitmap. */
export function drawHand(bitmap: Bitmap, { move, side, top, skin, sleeve }: HandPose): Bitmap {
  const cuff = "ww".padStart(Math.floor(bitmap.width / 2) - REACH, "a");
  const arm = HANDS[move].map((line, y) => {
    const start = y >= SLEEVE.top && y <= SLEEVE.bottom ? cuff : ".".repeat(cuff.length);
    return side === "left" ? start + line : [...(start + line)].reverse().join("");
  });
  const left = side === "left" ? 0 : bitmap.width - arm[0].length;
  return bitmap.stamp({ rows: arm, colors: { s: skin, c: "slate", a: sleeve, w: "white" } }, left, top);
}
