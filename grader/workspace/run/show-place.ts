import path from "node:path";
import type { Place } from "../../engine/sandbox/places.js";
import { pathToType } from "../locate.js";
import type { Playable } from "./playable.js";

const LONGEST_QUOTE = 160;

/** One of the program's files, as seen from the user's terminal. */
export function showFile({ folder }: Playable, file: string): string {
  return folder === undefined ? file : pathToType(path.join(folder, file));
}

/** `file:line`, which editors make a link. */
export function showPlace(playable: Playable, place: Place): string {
  return `${showFile(playable, place.file)}:${place.line}`;
}

/** The line itself, to append to a message. A blank line gives nothing. */
export function quoteLine({ sources }: Playable, place: Place): string {
  const source = sources.find((each) => each.path === place.file);
  const line = source?.text.split("\n")[place.line - 1]?.trim();
  return line ? `\n  ${place.line} | ${line.slice(0, LONGEST_QUOTE)}` : "";
}
