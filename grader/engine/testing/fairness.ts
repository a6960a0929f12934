import type { Inside, Program } from "./program-types.js";

/** Unfair is a quarter too often or too seldom. */
const UNFAIR = 0.25;
/** The line is drawn halfway there. */
const TOLERANCE = UNFAIR / 2;
/** At the end, the line lies this many standard deviations from a fair count: crossed once in 10^10 times. */
const DEVIATIONS_TO_FAIL = 6.5;
/** Counting stops early once every count lies this many from unfair, as an unfair one does once in a million times. */
const DEVIATIONS_TO_PASS = 4.75;
const BATCHES = 16;
/** More would need so many rolls that a right program could run out of steps. */
const MOST_VALUES = 100;

export interface Fairness<Value> {
  trials: number;
  counts: Map<unknown, number>;
  /** Results that are not among the values, commonest first. */
  unexpected: unknown[];
  /** @deprecated Use `unexpected`. */
  strangers: unknown[];
  /** Values that never came. */
  absent: Value[];
  /** Values that came, but far more or less often than the others that came. */
  skewed: Value[];
  isFair: boolean;
}

/** Calls `roll` often enough to tell whether each of `values` is equally likely, whatever formula makes them. */
export function fairnessOf<Code, Value, Args extends unknown[]>(
  program: Program<Code>,
  values: readonly Value[],
  roll: Inside<Code, unknown, Args>,
  ...args: Args
): Fairness<Value> {
  return fairnessFrom(values, (times) => program.tally(times, roll, ...args));
}

/** The same for a roll that keeps state in a sandbox module, whose `tally` rolls so many times and counts the results. */
export function fairnessFrom<Value>(
  values: readonly Value[],
  tally: (times: number) => Iterable<[result: unknown, count: number]>,
): Fairness<Value> {
  if (values.length > MOST_VALUES) throw new Error(`fairnessOf takes at most ${MOST_VALUES} values.`);
  const mostTrials = (DEVIATIONS_TO_FAIL / TOLERANCE) ** 2 * (values.length - 1);
  const batch = Math.ceil(mostTrials / BATCHES / 100) * 100;
  const counts = new Map<unknown, number>();
  let trials = 0;
  do {
    for (const [result, count] of tally(batch)) counts.set(result, (counts.get(result) ?? 0) + count);
    trials += batch;
    // If none of the values has come by now, there is nothing whose share more trials could settle.
  } while (trials < mostTrials && values.some((value) => counts.has(value)) && !isClearlyFair(values, counts, trials));

  const countOf = (value: unknown): number => counts.get(value) ?? 0;
  const present = values.filter((value) => counts.has(value));
  const mean = present.reduce((total, value) => total + countOf(value), 0) / present.length;
  const unexpected = [...counts.keys()]
    .filter((result) => !values.includes(result as Value))
    .sort((a, b) => countOf(b) - countOf(a));
  const absent = values.filter((value) => !counts.has(value));
  const skewed = present.filter((value) => Math.abs(countOf(value) - mean) > TOLERANCE * mean);
  const isFair = unexpected.length + absent.length + skewed.length === 0;
  return { trials, counts, unexpected, strangers: unexpected, absent, skewed, isFair };
}

function isClearlyFair(values: readonly unknown[], counts: Map<unknown, number>, trials: number): boolean {
  const expected = trials / values.length;
  const deviation = Math.sqrt(((1 + UNFAIR) * (values.length - 1)) / trials);
  const margin = Math.min(TOLERANCE, UNFAIR - DEVIATIONS_TO_PASS * deviation);
  return values.every((value) => Math.abs((counts.get(value) ?? 0) - expected) < margin * expected);
}
