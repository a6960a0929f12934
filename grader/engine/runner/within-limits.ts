import { TooManyTypes } from "../compiler/type-budget.js";
import { host, OutOfTime } from "../platform/host.js";

/** The last resort, where nothing can be counted. A stage usually takes a thousandth of this. */
const STAGE_SECONDS = 30;

export class TooComplex extends Error {}

/** How often the time limit has been met on this thread. Unlike the other limits, it depends on the machine. */
export const timeouts = { count: 0 };

/** Runs a stage that reads untrusted text. Throws TooComplex if it needs too much time or stack, or too many types. */
export function withinLimits<Result>(work: () => Result): Result {
  try {
    return host().withTimeLimit(STAGE_SECONDS, work);
  } catch (error) {
    if (error instanceof OutOfTime) timeouts.count++;
    const isOverflow = error instanceof RangeError && /call stack/.test(error.message);
    throw isOverflow || error instanceof OutOfTime || error instanceof TooManyTypes ? new TooComplex() : error;
  }
}
