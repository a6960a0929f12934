import type { Bitmap, Sprite } from "./bitmap.js";
import type { Color } from "./palette.js";

/** Capitals five pixels high, for the back row of a lecture hall. Spaces part the rows of a letter. */
const FONT: Record<string, string> = {
  A: ".#. #.# ### #.# #.#",
  B: "##. #.# ##. #.# ##.",
  C: ".## #.. #.. #.. .##",
  D: "##. #.# #.# #.# ##.",
  E: "### #.. ##. #.. ###",
  F: "### #.. ##. #.. #..",
  G: ".### #... #.## #..# .##.",
  H: "#.# #.# ### #.# #.#",
  I: "### .#. .#. .#. ###",
  J: "..# ..# ..# #.# .#.",
  K: "#..# #.#. ##.. #.#. #..#",
  L: "#.. #.. #.. #.. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  P: "##. #.# ##. #.. #..",
  Q: ".##. #..# #..# #.#. .#.#",
  R: "##. #.# ##. #.# #.#",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  U: "#..# #..# #..# #..# .##.",
  V: "#...# #...# .#.#. .#.#. ..#..",
  W: "#...# #...# #.#.# ##.## #...#",
  X: "#.# #.# .#. #.# #.#",
  Y: "#.# #.# .#. .#. .#.",
  Z: "### ..# .#. #.. ###",
  0: "### #.# #.# #.# ###",
  1: ".#. ##. .#. .#. ###",
  2: "### ..# ### #.. ###",
  3: "### ..# .## ..# ###",
  4: "#.# #.# ### ..# ..#",
  5: "### #.. ### ..# ###",
  6: "### #.. ### #.# ###",
  7: "### ..# ..# .#. .#.",
  8: "### #.# ### #.# ###",
  9: "### #.# ### ..# ###",
  "!": "# # # . #",
  "?": "##. ..# .#. ... .#.",
  ".": ". . . . #",
  "+": "... .#. ### .#. ...",
  "%": "#...# ...#. ..#.. .#... #...#",
  " ": ".. .. .. .. ..",
};

function glyphsOf(text: string): Sprite[] {
  return [...text.toUpperCase()].map((character) => (FONT[character] ?? FONT["?"]).split(" "));
}

/** In pixels. */
export function letteringWidth(text: string): number {
  return glyphsOf(text).reduce((width, glyph) => width + glyph[0].length + 1, -1);
}

/** Draws large text. Given several colours, the letters take them in turn. */
export function drawLettering(
  bitmap: Bitmap,
  text: string,
  { left, top, colors, scale = 1 }: { left: number; top: number; colors: readonly Color[]; scale?: number },
): Bitmap {
  let x = left;
  glyphsOf(text).forEach((glyph, index) => {
    bitmap.stamp(glyph, { "#": colors[index % colors.length] }, x, top, scale);
    x += (glyph[0].length + 1) * scale;
  });
  return bitmap;
}
