import vm from "node:vm";
import { OutOfTime } from "../engine/platform/host.js";

// Only a script that `vm` runs can be interrupted, so the work is called from one.
const callWork = new vm.Script("work()");
let context: vm.Context | undefined;

export function withTimeLimit<Result>(seconds: number, work: () => Result): Result {
  context ??= vm.createContext();
  context.work = work;
  try {
    return callWork.runInContext(context, { timeout: seconds * 1000 });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new OutOfTime() : error;
  }
}
