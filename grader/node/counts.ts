import { UserError } from "../util/user-error.js";

/** Checks the options that say how many. With no jobs, for one, grading would wait for ever. */
export function checkCounts(counts: Record<string, number | undefined>): void {
  for (const [option, count = 1] of Object.entries(counts)) {
    if (Number.isInteger(count) && count >= 1 && count <= 999) continue;
    throw new UserError(`The option ${option} is ${count}. Give a whole number from 1 to 999.`);
  }
}
