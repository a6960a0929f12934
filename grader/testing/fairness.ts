import type { Inside, Program } from "./program-types.js";

/** Unfair is a quarter too often or too seldom. The line is drawn halfway there. */
const TOLERANCE = 0.125;
/** The line lies this many standard deviations from a fair count: crossed by chance once in 10^10 times. */
const DEVIATIONS = 6.5;

export interface Fairness<Value> {
  trials: number;
  counts: Map<unknown, number>;
  /** Results that are not among the values, commonest first. */
  strangers: unknown[];
  /** Values that never came. */
  absent: Value[];
  /** Values that came, but far more or less often than the others that came. */
  skewed: Value[];
  isFair: boolean;
}

/** Calls `roll` often enough to tell whether each of `values` is equally likely, whatever formula makes them. */
export function fairnessOf<Code, Value>(
  program: Program<Code>,
  values: readonly Value[],
  roll: Inside<Code, unknown>,
): Fairness<Value> {
  const trials = Math.ceil(((DEVIATIONS / TOLERANCE) ** 2 * (values.length - 1)) / 100) * 100;
  const counts = program.tally(trials, roll);
  const countOf = (value: unknown): number => counts.get(value) ?? 0;
  const present = values.filter((value) => counts.has(value));
  const mean = present.reduce((total, value) => total + countOf(value), 0) / present.length;

  const strangers = [...counts.keys()]
    .filter((result) => !values.includes(result as Value))
    .sort((a, b) => countOf(b) - countOf(a));
  const absent = values.filter((value) => !counts.has(value));
  const skewed = present.filter((value) => Math.abs(countOf(value) - mean) > TOLERANCE * mean);
  return { trials, counts, strangers, absent, skewed, isFair: strangers.length + absent.length + skewed.length === 0 };
}
