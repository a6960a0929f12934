// The places that the marker's cursor can be at: the whole submission, and then each line of each file.
import type { SourceFile } from "../../../model/file-types.js";
import { MOST_LINES_LISTED } from "../../../ui/listing.js";
import type { Place } from "../../policy/marks/log/place-annotation.js";

export interface Line extends Place {
  code?: string;
}

export function linesOf(files: SourceFile[]): Line[] {
  const linesIn = ({ path, text }: SourceFile): Line[] =>
    text
      .replace(/\n$/, "")
      .split("\n", MOST_LINES_LISTED)
      .map((code, index) => ({ file: path, line: index + 1, code }));
  return [{}, ...files.flatMap(linesIn)];
}

/** Makes a function that gives a place's index in `lines`. One that is not there counts as the whole submission. */
export function lineFinder(lines: Line[]): (place: Place) => number {
  const keyOf = ({ file, line }: Place): string => `${line} ${file}`;
  const indexes = new Map(lines.map((line, index) => [keyOf(line), index]));
  return (place) => indexes.get(keyOf(place)) ?? 0;
}

export function startsFunction({ code = "" }: Line): boolean {
  return /^\s*(export\s+)?(default\s+)?(async\s+)?(function|class)\b|^(export\s+)?const .*=>/.test(code);
}
