import { Bitmap } from "./bitmap.js";
import type { Color } from "./palette.js";

type MoleFace = "masked" | "friendly" | "dazed";

// A bad mole wears a mask and a good one a halo, so nobody has to tell them apart by colour.
// The marks are fur, black, white, nose, pink cheeks, tan paws, gold, and a friend's eyes.
// prettier-ignore
const LARGE: Record<MoleFace, string[]> = {
  masked: [
    "...ffffff...",
    "..ffffffff..",
    ".fkkkkkkkkf.",
    ".kkwwkkwwkk.",
    ".fkkkffkkkf.",
    ".ffffnnffff.",
    ".fffkwwkfff.",
    "ttfffwwffftt",
  ],
  friendly: [
    "...gggggg...",
    "............",
    "...wwwwww...",
    "..wffffffw..",
    ".wfeffffefw.",
    ".wpffnnffpw.",
    ".wffeffeffw.",
    "wffffeeffffw",
  ],
  dazed: [
    ".g...gg...g.",
    "g.g......g.g",
    ".g.ffffff.g.",
    ".ffffffffff.",
    "ffkfkffkfkff",
    "fffkffffkfff",
    "ffkfkffkfkff",
    "tffffnnfffft",
  ],
};

// prettier-ignore
const SMALL: Record<MoleFace, string[]> = {
  masked: [
    "..ffff..",
    ".ffffff.",
    "kkwkkwkk",
    "fkkffkkf",
    "fffnnfff",
    "tffwwfft",
  ],
  friendly: [
    "..gggg..",
    "........",
    ".wwwwww.",
    "wfeffefw",
    "wpfnnfpw",
    "wffffffw",
  ],
  dazed: [
    "g..gg..g",
    "........",
    ".ffffff.",
    "fkkffkkf",
    "ffffffff",
    "tffnnfft",
  ],
};

const COLORS: Record<string, Color> = { k: "black", w: "white", n: "rose", p: "pink", t: "tan", g: "gold", e: "black" };
const HOLLOW: Record<string, Color> = { f: "black", p: "black", n: "black", e: "white" };

export interface MolePose {
  face: MoleFace;
  fur: Color;
  /** On its way up or down. */
  isPeeking?: boolean;
  /** Only an outline. Without colour, that tells a friend from a bandit at a glance. */
  isHollow?: boolean;
}

/** A molehill that fills the given cells, with its mole if it has one. The last row is earth, to write on. */
export function molehill(width: number, rows: number, mole?: MolePose): Bitmap {
  const bitmap = new Bitmap(width, rows);
  const ground = bitmap.height - 2;
  const radius = Math.floor(width / 2) - 1;
  const middle = Math.floor(width / 2);
  const depth = Math.round(rows / 2);
  const colorAt = (x: number, y: number): Color | undefined =>
    Math.hypot((x - middle) / radius, (y - ground) / depth) < 1 ? "black" : undefined;
  bitmap.paint({ left: 0, top: 0, width, height: ground, colorAt });
  if (mole) {
    const sprite = (ground >= 8 && ground < 12 ? LARGE : SMALL)[mole.face];
    const scale = ground >= 12 ? 2 : 1;
    const height = sprite.length * scale;
    const colors = { ...COLORS, f: mole.fur, ...(mole.isHollow && HOLLOW) };
    const top = ground - (mole.isPeeking ? Math.ceil(height * 0.6) : height);
    const shown = sprite.slice(0, Math.ceil((ground - top) / scale));
    bitmap.stamp({ rows: shown, colors }, middle - (sprite[0].length * scale) / 2, top, scale);
  }
  return bitmap
    .fill(middle - radius, ground, radius * 2, 1, "soil")
    .fill(middle - radius + 1, ground + 1, radius * 2 - 2, 1, "soil");
}
