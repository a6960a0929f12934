// Big letters. The terminal, the grader and the arcade all take their shapes and their places from here.
import type { Sprite } from "./sprite.js";

/** Capitals five pixels high. Spaces part the rows of a letter. */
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
  "-": "... ... ### ... ...",
  "=": "... ### ... ### ...",
  "*": "#.# .#. #.# ... ...",
  "×": "... #.# .#. #.# ...",
  "/": "..# ..# .#. #.. #..",
  ":": ". # . # .",
  ",": ".. .. .. .# #.",
  "'": "# # . . .",
  '"': "#.# #.# ... ... ...",
  "(": ".# #. #. #. .#",
  ")": "#. .# .# .# #.",
  "[": "## #. #. #. ##",
  "]": "## .# .# .# ##",
  "<": "..# .#. #.. .#. ..#",
  ">": "#.. .#. ..# .#. #..",
  "|": "# # # # #",
  _: "... ... ... ... ###",
  "#": ".#.#. ##### .#.#. ##### .#.#.",
  $: ".#### #.#.. .###. ..#.# ####.",
  "♥": "##.## ##### ##### .###. ..#..",
  "★": "..#.. ##### .###. .###. #...#",
  " ": ".. .. .. .. ..",
};

/** Other characters for the same shapes. A score in French has a narrow space in it, which `normalize` widens. */
const ALIASES: Record<string, string> = { "❤": "♥", "⭐": "★", "’": "'", "−": "-", "–": "-" };

const LETTER_HEIGHT = 5;
/** A line of letters and the gap below it, in pixels. That is three rows of cells. */
export const LINE_HEIGHT = LETTER_HEIGHT + 1;

export interface Letter {
  /** What it shows: a capital without its accent, or "?" for a character that the font lacks. */
  character: string;
  /** From the start of the line, in pixels, as is its width. */
  left: number;
  width: number;
  rows: string[];
}

/** The letters of one line, with a pixel between each and the next. */
export function lettersOf(line: string): Letter[] {
  let left = 0;
  return [...line.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase()].map((typed) => {
    const character = typed in FONT ? typed : (ALIASES[typed] ?? "?");
    const rows = FONT[character].split(" ");
    const letter = { character, left, width: rows[0].length, rows };
    left += letter.width + 1;
    return letter;
  });
}

/** The width of the longest line, in pixels. */
export function letteringWidth(text: string): number {
  const lastLetters = text.split(/\r?\n/).flatMap((line) => lettersOf(line).slice(-1));
  return Math.max(0, ...lastLetters.map(({ left, width }) => left + width));
}

/** One line as a sprite. Given several colours, the letters take them in turn. */
export function lettering<Color>(line: string, colors: readonly Color[]): Sprite<Color> {
  const letters = lettersOf(line);
  const rowAt = (y: number): string =>
    letters.map(({ rows }, index) => rows[y].replaceAll("#", String(index % colors.length))).join(".");
  return {
    rows: Array.from({ length: LETTER_HEIGHT }, (_, y) => rowAt(y)),
    colors: Object.fromEntries(colors.entries()),
  };
}
