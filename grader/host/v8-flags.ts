import v8 from "node:v8";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const IS_TUNED = "rollcall.tunesV8";

/**
 * Makes grading faster, and changes no result. V8's flags hold for the whole process, so only rollcall's own entry
 * points call this.
 */
export function tuneV8ForGrading(): void {
  setEnvironmentData(IS_TUNED, true);
}

/** Compiled code holds for one set of flags. So a worker sets them after Node's own code has loaded, and before ours. */
export function applyV8Tuning(): void {
  if (!getEnvironmentData(IS_TUNED)) return;
  // Every core has a worker, so V8's helper threads only take time from them. And a class is too short a run to
  // repay much optimising, or collecting the old heap often.
  v8.setFlagsFromString("--no-parallel-scavenge --no-turbo-inlining --heap-growing-percent=150");
  // Later versions have no such flag, and have a cheaper optimiser in its place.
  if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=500000");
}
