import path from "node:path";
import type { Place } from "../../engine/sandbox/places.js";
import { pathToType } from "../locate.js";
import type { Playable } from "../../engine/sandbox/playable.js";

/** One of the program's files, as seen from the user's terminal. */
export function showFile({ folder }: Playable, file: string): string {
  return folder === undefined ? file : pathToType(path.join(folder, file));
}

/** `file:line`, which editors make a link. */
export function showPlace(playable: Playable, place: Place): string {
  return `${showFile(playable, place.file)}:${place.line}`;
}
