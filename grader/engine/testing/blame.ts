// Ways to charge a mistake to the function that holds it, and to no other.
import { currentCheck } from "./current.js";
import { outcomeOf } from "./failure.js";

/** Whether every attempt passes. It fails nothing, so a check can ask whether another part of the program works. */
export function passes(...attempts: (() => unknown)[]): boolean {
  return attempts.every((attempt) => outcomeOf(attempt).passed);
}

/**
 * Judges a function with working stand-ins for what it calls. It may rely on something extra in the student's own
 * functions, so it also passes if it works with those. Otherwise it fails as it did with the stand-ins.
 */
export function withStandInsOrOwn<Result>(withStandIns: () => Result, withOwn: () => Result): Result {
  const first = outcomeOf(withStandIns);
  if (first.passed) return first.value;
  const second = outcomeOf(withOwn);
  if (second.passed) return second.value;
  throw first.error;
}

/** Runs another check's assertion, and fails as it does. If it passes, this check goes on with its own rows and weight. */
export function dependsOn<Result>(assertion: () => Result): Result {
  const { rows, hint, weight, pricing, latest } = currentCheck();
  const result = assertion();
  Object.assign(currentCheck(), { rows, hint, weight, pricing, latest });
  return result;
}
