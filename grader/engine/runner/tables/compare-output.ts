// Whether a program printed what a table expects, and if not, how to say so.
import { distance } from "fastest-levenshtein";
import stripAnsi from "strip-ansi";
import type { Comparison } from "../../../model/assignment/tables.js";
import { plainLines } from "../../testing/printed-text.js";

export interface Difference {
  /** The index of the first line that differs. */
  line: number;
  expected: string[];
  got: string[];
}

const LONGEST_QUOTE = 60;

const LINES: Record<Comparison, (text: string) => string[]> = {
  exact: (text) => text.split("\n"),
  lines(text) {
    const trimmed = stripAnsi(text).trimEnd();
    return trimmed === "" ? [] : trimmed.split("\n").map((line) => line.trimEnd());
  },
  loose: plainLines,
};

/** Undefined if there is none. */
export function differenceOf(expectedText: string, gotText: string, compare: Comparison): Difference | undefined {
  const [expected, got] = [expectedText, gotText].map(LINES[compare]);
  const longer = expected.length > got.length ? expected : got;
  const line = longer.findIndex((_, index) => expected[index] !== got[index]);
  return line < 0 ? undefined : { line, expected, got };
}

/** Higher for a run that got further, or whose first wrong line is more like the right one. */
export function nearness({ line, expected, got }: Difference): number {
  const [wanted = "", shown = ""] = [expected[line], got[line]];
  return line + 1 / (2 + distance(wanted.slice(0, 200), shown.slice(0, 200)));
}

export function describeDifference({ line, expected, got }: Difference): string {
  const [wanted, shown] = [expected.at(line), got.at(line)];
  if (shown === undefined)
    return line === 0 ? "Your program printed nothing." : `Your output stops after line ${line}.`;
  if (wanted === undefined) return `Your output goes on too long, from line ${line + 1}: ${quoted(shown)}.`;
  // A long line is quoted from just before the place where it differs.
  const column = [...wanted].findIndex((_, index) => wanted[index] !== shown[index]);
  const from = Math.max(0, (column < 0 ? wanted.length : column) - LONGEST_QUOTE / 2);
  return `Line ${line + 1} should be ${quoted(wanted, from)},\nand is ${quoted(shown, from)}.`;
}

/** Advice for a difference that is easy to overlook, or whose cause is a common one. */
export function hintFor({ line, expected, got }: Difference): string | undefined {
  const [wanted = "", shown] = [expected.at(line), got.at(line)];
  if (shown === undefined)
    return line === 0 ? "Print the result with console.log. A function runs only if it is called." : undefined;
  const isSameWithout = (pattern: RegExp): boolean => wanted.replace(pattern, "") === shown.replace(pattern, "");
  if (got.length > expected.length && got.slice(line + 1).includes(wanted))
    return "Your output has a line too many. Print only what the spec asks for.";
  if (line >= expected.length) return "Print only what the spec asks for.";
  if (isSameWithout(/\s/g)) return "Only the spaces or the line breaks differ.";
  if (wanted.toLowerCase() === shown.toLowerCase()) return "Only the capital letters differ.";
  if (/\bNaN\b/.test(shown)) return "NaN comes of doing sums with what is not a number, such as undefined or a word.";
  if (/\bundefined\b/.test(shown))
    return "Something that you print has no value. Look for a missing return, or an index past the end.";
  if (isSameWithout(/[.,!?:;'"]/g) && !/\d[.,]\d/.test(wanted + shown)) return "Only the punctuation differs.";
  return undefined;
}

function quoted(line: string, from = 0): string {
  const [before, after] = [from > 0 ? "…" : "", line.length > from + LONGEST_QUOTE ? "…" : ""];
  return JSON.stringify(before + line.slice(from, from + LONGEST_QUOTE) + after);
}
