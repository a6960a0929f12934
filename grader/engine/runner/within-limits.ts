import { TooManyTypes } from "../compiler/type-budget.js";
import { host, OutOfTime } from "../platform/host.js";

/** The last resort, where nothing can be counted. A stage usually takes a thousandth of this. */
const STAGE_SECONDS = 30;

export class TooComplex extends Error {}

/** Runs a stage that reads untrusted text. Throws TooComplex if it needs too much time or stack, or too many types. */
export function withinLimits<Result>(work: () => Result): Result {
  try {
    return host().withTimeLimit(STAGE_SECONDS, work);
  } catch (error) {
    const isOverflow = error instanceof RangeError && /call stack/.test(error.message);
    throw isOverflow || error instanceof OutOfTime || error instanceof TooManyTypes ? new TooComplex() : error;
  }
}
