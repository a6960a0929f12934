import { compareText } from "../../../util/lists/compare-text.js";
import { groupBy } from "../../../util/lists/group-by.js";
import type { HandIn, Platform } from "../../record/hand-in.js";
import type { Item } from "../item.js";

/** One attempt by one student, as a layout found it. */
export interface Attempt {
  details: Omit<HandIn, "platform" | "attempts" | "entries" | "notes" | "flags" | "doubts">;
  /** For a platform that lists single files and no times: a number that grows with time. */
  uploadNumber?: number;
  /** The entries of the download that make it up. */
  entries: Item[];
  /** The same, as the student named them, and without the platform's own files. */
  items: Item[];
  flags?: string[];
  doubts?: string[];
}

/** An attempt, with where it was found. */
export interface FoundAttempt extends Attempt {
  platform: Platform;
  /** The name of its download, in a folder that holds several. Otherwise empty. */
  section: string;
  /** That name says that it came after the others. */
  isResubmission: boolean;
}

interface LayoutContents {
  attempts: Attempt[];
  /** Entries that are the platform's own. */
  unused?: { item: Item; reason: string }[];
}

/** How one platform lays out a class's submissions. */
export interface Layout {
  platform: Platform;
  /** How many of these entries are named as the platform names them. */
  countOwn(entries: Item[]): number;
  /** Entries that it does not mention are not the platform's. */
  findAttempts(entries: Item[]): LayoutContents;
}

/** The groups, in order of their keys. */
export function sortedGroups<Value>(values: Value[], keyOf: (value: Value) => string): Value[][] {
  return [...groupBy(values, keyOf)].sort(([a], [b]) => compareText(a, b)).map(([, group]) => group);
}

/** The entries whose names parse, each with what its name says. */
export function parseAll<Parsed>(
  entries: Item[],
  parse: (name: string) => Parsed | undefined,
): (Parsed & { item: Item })[] {
  return entries.flatMap((item) => {
    const parsed = parse(item.name);
    return parsed === undefined ? [] : [{ ...parsed, item }];
  });
}
