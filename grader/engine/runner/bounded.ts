import vm from "node:vm";
import { TooManyTypes } from "../compiler/type-budget.js";

/** The last resort, where nothing can be counted. A stage usually takes a thousandth of this. */
const STAGE_SECONDS = 30;

export class TooComplex extends Error {}

const stage = vm.createContext({ work: (): unknown => undefined });
const runStage = new vm.Script("work()");

/** Runs a stage that reads untrusted text. Throws TooComplex if it needs too much time or stack, or too many types. */
export function bounded<Result>(work: () => Result): Result {
  stage.work = work;
  try {
    return runStage.runInContext(stage, { timeout: STAGE_SECONDS * 1000 });
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    const isOverflow = error instanceof RangeError && /call stack/.test(error.message);
    throw isTimeout || isOverflow || error instanceof TooManyTypes ? new TooComplex() : error;
  }
}
