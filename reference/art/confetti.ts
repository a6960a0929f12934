import type { Bitmap } from "./bitmap.js";
import type { Color } from "./palette.js";

export const PARTY_COLORS: readonly Color[] = ["gold", "sky", "pink", "orange", "violet"];

const AROUND = [-1, 0, 1];

/** Scatters confetti clear of what is already drawn. It falls as `framesLeft` counts down. */
export function drawConfetti(bitmap: Bitmap, framesLeft: number): Bitmap {
  const pieces = (bitmap.width * bitmap.height) / 18;
  for (let piece = 0; piece < pieces; piece++) {
    const x = Math.floor(scatter(piece) * bitmap.width + Math.sin(framesLeft / 2 + piece));
    const height = Math.floor(scatter(piece + 0.5) * bitmap.height) + framesLeft * (1 + (piece % 2));
    const y = bitmap.height - 1 - (height % bitmap.height);
    const hasRoom = AROUND.every((across) => AROUND.every((down) => !bitmap.isPaintedAt(x + across, y + down)));
    if (hasRoom) bitmap.fill(x, y, 1, 1, PARTY_COLORS[piece % PARTY_COLORS.length]);
  }
  return bitmap;
}

/** Looks random, from 0 to 1, but leaves the game's random numbers alone. */
function scatter(value: number): number {
  return Math.abs(Math.sin(value * 12.9898) * 43758.5453) % 1;
}
