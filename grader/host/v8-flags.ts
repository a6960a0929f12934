import v8 from "node:v8";

/**
 * Makes grading faster, and changes no result. V8's flags hold for the whole process, so only rollcall's own entry
 * points call this. They are set once a worker has started: before that, Node would discard its own compiled code.
 */
export function tuneV8ForGrading(): void {
  process.once("worker", (worker) =>
    worker.once("online", () => {
      // Every core has a worker, so V8's helper threads only take time from them. And a class is too short a run to
      // repay much optimising, or collecting the old heap often.
      v8.setFlagsFromString("--no-parallel-scavenge --no-turbo-inlining --heap-growing-percent=150");
      // Later versions have no such flag, and have a cheaper optimiser in its place.
      if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=500000");
    }),
  );
}
