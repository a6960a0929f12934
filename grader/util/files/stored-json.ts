import fs from "node:fs";
import { messageOf, UserError } from "../user-error.js";
import { decodeOwnText } from "../text/decode.js";

/** Reads a file that rollcall wrote, if it is there. `remedy` says what to do when it is damaged. */
export function readStored<Stored>(file: string, knownVersion: number, remedy: string): Stored | undefined {
  if (!fs.existsSync(file)) return undefined;
  let stored: { formatVersion?: unknown } | null;
  try {
    stored = JSON.parse(decodeOwnText(fs.readFileSync(file))) as typeof stored;
  } catch (error) {
    throw new UserError(`Cannot read ${file} (${messageOf(error)}). ${remedy}`);
  }
  if (typeof stored?.formatVersion !== "number") throw new UserError(`${file} is not a file of rollcall's. ${remedy}`);
  if (stored.formatVersion > knownVersion) {
    throw new UserError(`${file} was written by a newer rollcall (format ${stored.formatVersion}). Update rollcall.`);
  }
  return stored as Stored;
}

/** Reads a file that can be made again. One that is absent, damaged or from a newer rollcall gives undefined. */
export function readCached<Cached>(file: string, knownVersion: number): Cached | undefined {
  try {
    return readStored<Cached>(file, knownVersion, "");
  } catch {
    return undefined;
  }
}

/** An object as JSON, in pieces, with each element of its lists on a line of its own. */
export function* jsonPieces(object: object): Iterable<string> {
  let separator = "{";
  for (const [key, value] of Object.entries(object).filter(([, one]) => one !== undefined)) {
    yield `${separator}\n  ${JSON.stringify(key)}: `;
    separator = ",";
    if (!Array.isArray(value) || value.length === 0) {
      yield JSON.stringify(value);
      continue;
    }
    for (const [index, element] of value.entries()) yield `${index === 0 ? "[" : ","}\n    ${JSON.stringify(element)}`;
    yield "\n  ]";
  }
  yield "\n}\n";
}
