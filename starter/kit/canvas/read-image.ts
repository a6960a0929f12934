// The build gives a web page another version of this file, with the pixels in it.
import fs from "node:fs";
import { PNG } from "pngjs";

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row. */
  data: Uint8Array;
}

/** `name` is its path in images/, without the ending. */
export function readImage(name: string): Pixels {
  return PNG.sync.read(fs.readFileSync(new URL(`../images/${name}.png`, import.meta.url)));
}
