// Judges the program as it was handed in, by how often it goes wrong.
import { currentCheck } from "./current.js";
import { outcomeOf } from "./failure.js";

/** A best of three. */
const RUNS_TO_DECIDE = 2;

/**
 * Plays two or three times, each with its own seed, and fails as the first bad run did. If most runs are sound, the
 * failure is only `fragile`. Name the rule first.
 */
export function expectEveryRun(run: (seed: number) => unknown): void {
  const errors: Error[] = [];
  let sound = 0;
  while (sound < RUNS_TO_DECIDE && errors.length < RUNS_TO_DECIDE) {
    const outcome = outcomeOf(() => run(sound + errors.length));
    if (outcome.passed) sound++;
    else errors.push(outcome.error);
  }
  if (errors.length === 0) return;
  const { pricing } = currentCheck();
  if (pricing && sound === RUNS_TO_DECIDE) pricing.severity = "fragile";
  throw errors[0];
}
