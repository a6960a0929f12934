import type { Bitmap, Density } from "./bitmap.js";
import type { Color } from "./palette.js";

/** The pips of each face, as places on a 3 x 3 grid that is numbered across, then down. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const CORNER_RADIUS = 2;
const PIP_RADIUS = 1.15;

export interface DiePose {
  /** From 1 to 6, or 0 for a blank die. */
  face: number;
  /** Of its centre. */
  x: number;
  y: number;
  /** An even number of pixels, 10 or more. */
  size: number;
  angle?: number;
  color?: Color;
}

/** Draws a die with rounded corners, turned by any angle. */
export function drawDie(bitmap: Bitmap, { face, x, y, size, angle = 0, color = "white" }: DiePose): Bitmap {
  const intoCorner = (offset: number): number => Math.max(0, Math.abs(offset) - size / 2 + CORNER_RADIUS);
  const pipGap = Math.round(size * 0.27);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const pips = PIPS[face].map((place) => {
    const [across, down] = [((place % 3) - 1) * pipGap, (Math.floor(place / 3) - 1) * pipGap];
    return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
  });
  const colorAt = (pixelX: number, pixelY: number, density: Density): Color | undefined => {
    const across = (pixelX - x) * cos + (pixelY - y) * sin;
    const down = (pixelY - y) * cos - (pixelX - x) * sin;
    if (Math.hypot(intoCorner(across), intoCorner(down)) > CORNER_RADIUS) return undefined;
    // Each pip is centred where four pixels meet, so that all have the same shape.
    const offset = (from: number, to: number, pixels: number): number => from - Math.round(to * pixels) / pixels;
    const isPip = pips.some(
      (pip) => Math.hypot(offset(pixelX, pip.x, density.across), offset(pixelY, pip.y, density.down)) < PIP_RADIUS,
    );
    return isPip ? "black" : color;
  };
  const reach = size / Math.SQRT2;
  return bitmap.paint({ left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach, colorAt });
}

/**
 * The pose of a thrown die, `framesLeft` frames before it comes to rest in `pose`. It draws no random number:
 * that would make a seeded game depend on how many frames were shown.
 */
export function tumbling(pose: DiePose, framesLeft: number, dieNumber: number): DiePose {
  if (framesLeft <= 0) return pose;
  return {
    ...pose,
    face: ((pose.face + framesLeft * (dieNumber % 2 === 0 ? 1 : 5) + dieNumber) % 6) + 1,
    size: pose.size - 2,
    angle: framesLeft * (dieNumber % 2 === 0 ? -0.45 : 0.55),
  };
}
