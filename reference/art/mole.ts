import { Bitmap, type Sprite } from "./bitmap.js";
import type { Color } from "./palette.js";

export type MoleFace = "masked" | "friendly" | "dazed";

// A bad mole wears a mask and a good one a halo, so nobody has to tell them apart by colour.
// prettier-ignore
const LARGE: Record<MoleFace, Sprite> = {
  masked: [
    "...ffffff...",
    "..ffffffff..",
    ".kkkkkkkkkk.",
    ".kkwwkkwwkk.",
    ".fkkkffkkkf.",
    ".ffffnnffff.",
    ".fffkwwkfff.",
    "ttfffwwffftt",
  ],
  friendly: [
    "...gggggg...",
    "............",
    "...ffffff...",
    "..ffffffff..",
    ".ffkffffkff.",
    ".fpffnnffpf.",
    ".fffkffkfff.",
    "pffffkkffffp",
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
const SMALL: Record<MoleFace, Sprite> = {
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
    ".ffffff.",
    "ffkffkff",
    "fpfnnfpf",
    "ffffffff",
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

export interface MolePose {
  face: MoleFace;
  fur: Color;
  /** On its way up or down. */
  isPeeking?: boolean;
}

/** A molehill that fills the given cells, with its mole if it has one. The last row is earth, to write on. */
export function molehill(width: number, rows: number, mole?: MolePose): Bitmap {
  const bitmap = new Bitmap(width, rows);
  const ground = bitmap.height - 2;
  const radius = Math.floor(width / 2) - 1;
  const middle = Math.floor(width / 2);
  const depth = Math.round(rows / 2);
  bitmap.shade((x, y) => {
    const distance = Math.hypot((x - middle) / radius, (y - ground) / depth);
    return distance < 1 ? "black" : undefined;
  });
  if (mole) {
    const sprite = (ground >= 8 && ground < 12 ? LARGE : SMALL)[mole.face];
    const scale = ground >= 12 ? 2 : 1;
    const height = sprite.length * scale;
    const legend = { f: mole.fur, k: "black", w: "white", n: "rose", p: "pink", t: "tan", g: "gold" } as const;
    const top = ground - (mole.isPeeking ? Math.ceil(height * 0.6) : height);
    const shown = sprite.slice(0, Math.ceil((ground - top) / scale));
    bitmap.stamp(shown, legend, middle - (sprite[0].length * scale) / 2, top, scale);
  }
  return bitmap
    .fill(middle - radius, ground, radius * 2, 1, "soil")
    .fill(middle - radius + 1, ground + 1, radius * 2 - 2, 1, "soil");
}
