import type { Move } from "../../assignments/rock-paper-scissors/reference/rock-paper-scissors.js";
import type { Bitmap } from "./bitmap.js";
import type { Color } from "./palette.js";

/** A finger or a palm: every point within `radius` of a line. */
type Limb = [fromX: number, fromY: number, toX: number, toY: number, radius: number];

const WRIST: Limb = [0, 13, 9, 13, 4.6];
const PALM: Limb = [13, 11, 13, 15, 6.2];
const curled = (y: number, reach: number): Limb => [15.5, y, reach, y, 1.6];

/** A hand that points right, from the back to the front. */
const HANDS: Record<Move, Limb[]> = {
  rock: [curled(6.5, 21), curled(10.5, 22), curled(14.5, 22), curled(18.5, 20.5), [11, 7, 17, 12, 1.9]],
  paper: [
    [11, 8, 16, 1.5, 1.8],
    [17, 6.5, 28, 6.5, 1.6],
    [17, 10.5, 30, 10.5, 1.6],
    [17, 14.5, 29, 14.5, 1.6],
    [17, 18.5, 25.5, 18.5, 1.6],
  ],
  scissors: [
    [16, 7, 28, 2.5, 1.8],
    [16, 10.5, 30, 11.5, 1.8],
    curled(15.5, 21),
    curled(19, 19.5),
    [11, 9, 17, 15, 1.9],
  ],
};

export interface HandPose {
  move: Move;
  side: "left" | "right";
  top: number;
  skin: Color;
  sleeve: Color;
}

const SLEEVE_LENGTH = 5;

/** Draws an arm that reaches in from one side of the bitmap. It is 37 pixels long and 22 high. */
export function drawHand(bitmap: Bitmap, { move, side, top, skin, sleeve }: HandPose): Bitmap {
  return bitmap.shade((pixelX, pixelY) => {
    const x = (side === "left" ? pixelX : bitmap.width - pixelX) - SLEEVE_LENGTH;
    const y = pixelY - top;
    if (x < 3) return Math.abs(y - 13) < 6 ? (x < 1 ? sleeve : "white") : undefined;
    let color: Color | undefined = gapTo(WRIST, x, y) < 0 || gapTo(PALM, x, y) < 0 ? skin : undefined;
    for (const limb of HANDS[move]) {
      const gap = gapTo(limb, x, y);
      if (gap < 0) color = skin;
      // A crease parts a finger from what lies behind it, except at its root.
      else if (gap < 1 && color && x > limb[0]) color = "slate";
    }
    return color;
  });
}

/** How far a point lies outside a limb. It is negative inside. */
function gapTo([fromX, fromY, toX, toY, radius]: Limb, x: number, y: number): number {
  const [lengthX, lengthY] = [toX - fromX, toY - fromY];
  const projected = ((x - fromX) * lengthX + (y - fromY) * lengthY) / (lengthX ** 2 + lengthY ** 2);
  const along = Math.min(1, Math.max(0, projected));
  return Math.hypot(x - fromX - along * lengthX, y - fromY - along * lengthY) - radius;
}
