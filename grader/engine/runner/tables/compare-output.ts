// Whether a program printed what a table expects, and if not, how to say so.
import { distance } from "fastest-levenshtein";
import stripAnsi from "strip-ansi";
import type { Comparison } from "../../../model/assignment/tables.js";
import { plainLines } from "../../testing/printed-text.js";

interface Line {
  /** As it was written or printed. */
  text: string;
  number: number;
}

/** The first place where two outputs differ. */
export interface Difference {
  /** How many lines agreed before it. */
  agreed: number;
  /** The lines from there on, without those that the comparison ignores. */
  expected: Line[];
  got: Line[];
}

const LONGEST_QUOTE = 60;

function linesOf(output: string, compare: Comparison): Line[] {
  const kept = compare === "exact" ? output : stripAnsi(output).trimEnd();
  const texts = kept === "" ? [] : kept.split(compare === "loose" ? /\r\n?|\n/ : "\n");
  const lines = texts.map((text, index) => ({ text: compare === "exact" ? text : text.trimEnd(), number: index + 1 }));
  return compare === "loose" ? lines.filter(({ text }) => plainLines(text).length > 0) : lines;
}

/** Undefined if there is none. */
export function differenceOf(expectedText: string, gotText: string, compare: Comparison): Difference | undefined {
  const [expected, got] = [linesOf(expectedText, compare), linesOf(gotText, compare)];
  const compared = (line?: Line): string | undefined =>
    line && (compare === "loose" ? plainLines(line.text)[0] : line.text);
  const longer = expected.length > got.length ? expected : got;
  const agreed = longer.findIndex((_, index) => compared(expected[index]) !== compared(got[index]));
  return agreed < 0 ? undefined : { agreed, expected: expected.slice(agreed), got: got.slice(agreed) };
}

/** Higher for a run that got further, or whose first wrong line is more like the right one. */
export function nearness({ agreed, expected, got }: Difference): number {
  const [wanted, shown] = [expected, got].map((lines) => lines.at(0)?.text.slice(0, 200) ?? "");
  return agreed + 1 / (2 + distance(wanted, shown));
}

export function describeDifference({ agreed, expected, got }: Difference): string {
  // Only an exact comparison keeps the empty text after a last line break.
  const isOnlyALineBreak = (lines: Line[]): boolean => agreed > 0 && lines.length === 1 && lines[0].text === "";
  if (got.length === 0) {
    if (agreed === 0) return "Your program printed nothing.";
    if (isOnlyALineBreak(expected)) return "Your output needs one more line break at its end.";
    return `Your output stops too soon. Its next line should be ${quoted(expected[0].text)}.`;
  }
  const [{ text: shown, number }] = got;
  if (expected.length === 0) {
    if (isOnlyALineBreak(got)) return "Your output has one line break too many at its end.";
    return `Your output goes on too long, from line ${number}: ${quoted(shown)}.`;
  }
  const wanted = expected[0].text;
  // A long line is quoted from just before the place where it differs.
  const column = wanted.split("").findIndex((letter, index) => letter !== shown[index]);
  const from = Math.max(0, (column < 0 ? wanted.length : column) - LONGEST_QUOTE / 2);
  return `Line ${number} should be ${quoted(wanted, from)},\nand is ${quoted(shown, from)}.`;
}

/** Advice for a difference that is easy to overlook, or whose cause is a common one. */
export function hintFor({ agreed, expected, got }: Difference): string | undefined {
  if (got.length === 0)
    return agreed === 0 ? "Print the result with console.log. A function runs only if it is called." : undefined;
  if (expected.length === 0) return "Print only what the spec asks for.";
  const [wanted, shown] = [expected[0].text, got[0].text];
  const isSameWithout = (pattern: RegExp): boolean => wanted.replace(pattern, "") === shown.replace(pattern, "");
  if (got.length > expected.length && got.some(({ text }) => text === wanted))
    return "Your output has a line too many. Print only what the spec asks for.";
  if (isSameWithout(/\s/g)) return "On that line, only the spaces differ.";
  if (wanted.toLowerCase() === shown.toLowerCase()) return "On that line, only the capital letters differ.";
  if (/\bNaN\b/.test(shown)) return "NaN comes of doing sums with what is not a number, such as undefined or a word.";
  if (/\bundefined\b/.test(shown))
    return "Something that you print has no value. Look for a missing return, or an index past the end.";
  if (isSameWithout(/[.,!?:;'"]/g) && !/\d[.,]\d/.test(wanted + shown))
    return "On that line, only the punctuation differs.";
  return undefined;
}

function quoted(line: string, from = 0): string {
  const [before, after] = [from > 0 ? "…" : "", line.length > from + LONGEST_QUOTE ? "…" : ""];
  return JSON.stringify(before + line.slice(from, from + LONGEST_QUOTE) + after);
}
