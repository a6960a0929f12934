// Tells whether a results folder is up to date without opening its download or its results.
import fs from "node:fs";
import path from "node:path";
import { isIgnored } from "../../model/file-kinds.js";
import { digestOf } from "../../util/files/digest.js";
import { readCached } from "../../util/files/stored-json.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { ATTEMPTS_FOLDER, CACHE_FOLDER, RESULTS_MARKER, TERM_STAMP } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION } from "../record/record.js";

interface Stamp<Outcome> {
  inputs: string;
  folder: string;
  /** When it lapses, in milliseconds: a deadline that passes makes work missing. */
  until?: number;
  outcome: Outcome;
}

/** What the run that left the stamp gave, if it had these inputs and nothing in the folder has changed since. */
export function stampedOutcome<Outcome>(folder: string, inputs: string): Outcome | undefined {
  const stamp = readCached<Stamp<Outcome>>(stampFile(folder), RECORD_FORMAT_VERSION);
  if (stamp?.inputs !== inputs || Date.now() >= (stamp.until ?? Infinity)) return undefined;
  return stamp.folder === stateOf(folder) ? stamp.outcome : undefined;
}

export function stampFolder<Outcome>(folder: string, inputs: string, outcome: Outcome, until?: number): void {
  const stamp = { formatVersion: RECORD_FORMAT_VERSION, inputs, folder: stateOf(folder), until, outcome };
  writeIfChanged(stampFile(folder), JSON.stringify(stamp), { durable: false });
}

/** Changes whenever a file at or under one of these paths is saved, added or removed. */
export function stateOfFiles(places: string[]): string {
  return digestOf(places.flatMap((place) => [...statesUnder(place, fs.statSync(place, { throwIfNoEntry: false }))]));
}

function stateOf(folder: string): string {
  const names = fs
    .readdirSync(folder)
    .filter((name) => !/^\./.test(name) && name !== CACHE_FOLDER && name !== ATTEMPTS_FOLDER);
  return stateOfFiles([RESULTS_MARKER, ...names.sort()].map((name) => path.join(folder, name)));
}

function* statesUnder(place: string, stats: fs.Stats | undefined): Iterable<string> {
  // Copying and unpacking can keep a file's mtime, but not its ctime.
  if (!stats?.isDirectory()) return yield `${place} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
  const names = fs.readdirSync(place).sort();
  if (names.includes(RESULTS_MARKER)) return;
  yield place;
  for (const inner of names.filter((name) => !isIgnored(name)).map((name) => path.join(place, name))) {
    const found = fs.lstatSync(inner, { throwIfNoEntry: false });
    // A name that is not UTF-8 cannot be looked at again by its text, so it counts as changed every time.
    if (found) yield* statesUnder(inner, found.isSymbolicLink() ? linkTarget(inner) : found);
    else yield String(Math.random());
  }
}

/** A marks sheet may be a link to a shared one. A link to a folder is never followed. */
function linkTarget(link: string): fs.Stats | undefined {
  const stats = fs.existsSync(link) ? fs.statSync(link) : undefined;
  return stats?.isFile() ? stats : undefined;
}

function stampFile(folder: string): string {
  return path.join(folder, CACHE_FOLDER, TERM_STAMP);
}
