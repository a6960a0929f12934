import type { Graders } from "../engine/graders.js";
import type { Examine } from "./examination-cache.js";

/** The engine, loaded and started by its first job, so that a class with nothing new in it never pays for it. */
export function lazyGraders(jobs: number): { examine: Examine; close(): Promise<void> } {
  let graders: Promise<Graders> | undefined;
  return {
    async examine(job) {
      graders ??= import("../engine/graders.js").then(({ Graders }) => new Graders({ jobs }));
      return (await graders).examine(job);
    },
    async close() {
      const started = graders;
      graders = undefined;
      await (await started)?.close();
    },
  };
}
