// How a check fails, and what the student is told when it does.
import stripAnsi from "strip-ansi";
import { host } from "../platform/host.js";
import { LABEL_WIDTH } from "../../model/checks/wording.js";
import type { Severity } from "../../model/scoring/severities.js";
import type { FailureDescription } from "../sandbox/describe-failure.js";
import { placeOfName, spanOfName } from "../sandbox/places.js";
import type { FailureKind } from "../sandbox/program-failure.js";
import { currentCheck, currentSubmission } from "./current.js";

const MOST_LINES = 24;
const LONGEST_LINE = 200;

let lists: Intl.ListFormat | undefined;

/** The rows of a message. Each key is a label, such as `Rolls`, `Expected` or `Got`. An undefined row is left out. */
export type Rows = { [label: Capitalize<string>]: string | number | undefined };

export interface Failure extends Rows {
  /** What to do about it. Choose it by what the program did, so that it also fits code you have never seen. */
  hint?: string;
  /** A required function, class, `Class.method` or file to point at. By default, the `return` that ended the last call. */
  at?: string;
  /** A line of the file that `at` names. */
  line?: number;
  /** The share of the check, from 0 to 1, that is earned all the same. */
  credit?: number;
  /** How bad this failure is, in place of the severity of the check's rule. */
  severity?: Severity;
}

export interface FailureReport {
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  credit?: number;
  severity?: Severity;
}

export class CheckFailure extends Error {
  override readonly name = "CheckFailure";
  /** What the program threw, if `toThrow` may accept it. */
  thrown?: { value: unknown };

  constructor(
    readonly report: FailureReport,
    /** How the program failed, if it did not simply give a wrong answer. */
    readonly kind?: FailureKind | "missing",
  ) {
    super([report.message, report.hint].filter(Boolean).join("\n"));
    currentCheck().failedRuns?.set(report.message, currentCheck().latest);
  }
}

export class VoidedCheck extends Error {
  override readonly name = "VoidedCheck";
}

/** Says what the check is about to try, and what should come of it. Any failure after this starts with these rows. */
export function explain({ hint, ...rows }: Rows & { hint?: string }): void {
  Object.assign(currentCheck(), { rows: asText(rows), hint });
}

/** Fails the check. Its rows follow those of `explain`. */
export function fail(failure: Failure): never {
  throw failureOf(failure);
}

export function failureOf({ hint = currentCheck().hint, at, line, credit, severity, ...rows }: Failure): CheckFailure {
  const message = messageWith(rows);
  const place = placeFor(at);
  return new CheckFailure({
    message,
    hint,
    ...place,
    ...(line !== undefined && { line }),
    ...(credit && { credit }),
    ...(severity && { severity }),
  });
}

/** A crash or a runaway, as the failure of the running check. */
export function failureFrom(
  { what, hint, place, standsAlone }: FailureDescription,
  kind: CheckFailure["kind"],
): CheckFailure {
  const message = standsAlone ? what : messageWith({ Got: what });
  return new CheckFailure({ message, hint, ...place }, kind);
}

/** The row that says whose code was not the student's. A failure gets it by itself for the program that was used last. */
export function standInRow(names: readonly string[]): Rows {
  if (names.length === 0) return {};
  return { "Stand-ins": `ours ran in place of your ${(lists ??= new Intl.ListFormat("en-GB")).format(names)}` };
}

/** Ends the check without counting it for or against the program. If all of a criterion's are voided, it is earned. */
export function voidCheck(reason: string): never {
  throw new VoidedCheck(reason);
}

/** Sets the check's share of its criterion, against the 1 of any other. With 0 it only informs. Call it first. */
export function weigh(weight: number): void {
  currentCheck().weight = weight;
}

/**
 * Passes if any attempt does, and otherwise fails as the last one did. Use it so that one mistake costs once: try with
 * the student's own functions, then with working ones in their place.
 */
export function either<Result>(...attempts: [() => Result, ...(() => Result)[]]): Result {
  for (const attempt of attempts.slice(0, -1)) {
    const outcome = outcomeOf(attempt);
    if (outcome.passed) return outcome.value;
  }
  return attempts.at(-1)!();
}

/** Runs part of a check, and says whether it failed instead of failing the check. */
export function outcomeOf<Result>(
  attempt: () => Result,
): { passed: true; value: Result } | { passed: false; error: Error } {
  try {
    return { passed: true, value: attempt() };
  } catch (error) {
    if (error instanceof CheckFailure || Object.hasOwn(Object(error), "matcherResult"))
      return { passed: false, error: error as Error };
    throw error;
  }
}

/** What the attempt returns, or undefined if it fails. For finding out what a program does, without judging it. */
export function resultOf<Result>(attempt: () => Result): Result | undefined {
  const outcome = outcomeOf(attempt);
  return outcome.passed ? outcome.value : undefined;
}

/** Does costly work at most once for each submission. Return plain data from it: its programs end with its check. */
export function once<Result>(work: () => Result): () => Result {
  let outcome: ReturnType<typeof outcomeOf<Result>> | undefined;
  return () => {
    // Whichever check happens to come first must still describe its own run when it fails.
    const { latest, rows, hint } = currentCheck();
    outcome ??= outcomeOf(work);
    Object.assign(currentCheck(), { latest, rows, hint });
    if (outcome.passed) return outcome.value;
    throw outcome.error;
  };
}

/** Any value, briefly, as a student would write it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shortened(value));
  return host().inspect(value, { depth: 3, breakLength: 70, maxArrayLength: 12, maxStringLength: 60 });
}

function placeFor(at: string | undefined): { file?: string; line?: number } | undefined {
  const { program, sources } = currentSubmission();
  const file = sources.find(({ role }) => role === at && at !== undefined);
  if (file) return { file: file.path };
  const lastCall = currentCheck().latest?.lastCall;
  const name = at ?? lastCall?.name;
  const span = spanOfName(program, name);
  if (span && at === undefined && lastCall?.returnedAt) return { file: span.file, line: lastCall.returnedAt };
  return placeOfName(program, name) ?? placeOfName(program, name?.split(".")[0]);
}

function messageWith(own: Rows): string {
  const { rows, latest } = currentCheck();
  return tabulate({ ...rows, ...asText({ ...standInRow(latest?.standIns ?? []), ...own }) });
}

function asText(rows: Rows): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const [label, value] of Object.entries(rows)) if (value !== undefined) texts[label] = String(value);
  return texts;
}

function tabulate(rows: Record<string, string>): string {
  const table = Object.entries(rows).map(([label, value]) => {
    const lines = stripAnsi(value)
      .replace(/\p{Surrogate}/gu, "\ufffd")
      .trimEnd()
      .split("\n");
    const kept = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 6), "…", ...lines.slice(-5)] : lines;
    return `${label}: `.padEnd(LABEL_WIDTH) + kept.map(shortened).join(`\n${" ".repeat(LABEL_WIDTH)}`);
  });
  return table.join("\n");
}

function shortened(line: string): string {
  return line.length > LONGEST_LINE ? `${[...line.slice(0, 2 * LONGEST_LINE)].slice(0, LONGEST_LINE).join("")}…` : line;
}
