import type { Assignment } from "../../../model/assignment/schema.js";
import { compareText } from "../../../util/lists/compare-text.js";
import { groupBy } from "../../../util/lists/group-by.js";
import type { HandIn, Platform } from "../../record/hand-in.js";
import type { Item } from "../item.js";

/** One attempt by one student, as a layout found it. */
export interface Attempt {
  details: Omit<HandIn, "platform" | "attempts" | "entries" | "notes" | "flags">;
  /** The entries of the download that make it up. */
  entries: Item[];
  /** The same, as the student named them, and without the platform's own files. */
  items: Item[];
  notes?: string[];
  flags?: string[];
}

export interface LayoutContents {
  attempts: Attempt[];
  /** Entries that are the platform's own, or that a later upload replaces. */
  unused?: { item: Item; reason: string }[];
}

/** How one platform lays out a class's submissions. */
export interface Layout {
  platform: Platform;
  /** Whether a folder with these entries is such a download. */
  recognises(entries: Item[]): boolean;
  /** Entries that it does not mention are not the platform's. */
  findAttempts(entries: Item[], assignment: Assignment): LayoutContents;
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
