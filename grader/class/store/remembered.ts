// The download and the options that a results folder was last graded with.
import fs from "node:fs";
import path from "node:path";
import { asTyped } from "../../util/files/user-files.js";
import type { Shape } from "../downloads/open-download.js";

/** From the results folder, for when a course's files move together, and in full, for when the folder moves alone. */
export interface RememberedPath {
  relative: string;
  absolute: string;
}

export interface Remembered {
  /** Absent for a built-in assignment. */
  assignmentFolder?: RememberedPath;
  download?: RememberedPath;
  shape?: Shape;
  course?: RememberedPath;
  column?: string;
}

export function rememberPath(resultsFolder: string, file: string): RememberedPath {
  return { relative: path.relative(resultsFolder, file).split(path.sep).join("/"), absolute: path.resolve(file) };
}

/** The path as it would be typed here. If the file is in neither place, it is the first. */
export function recallPath(resultsFolder: string, { relative, absolute }: RememberedPath): string {
  const places = [path.resolve(resultsFolder, relative), absolute];
  return asTyped(places.find((place) => fs.existsSync(place)) ?? places[0]);
}
