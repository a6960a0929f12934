import type { Graders } from "../../engine/runner/graders.js";
import type { Examine } from "../store/examination-cache.js";

export interface LazyGraders {
  examine: Examine;
  startEarly(): Promise<void>;
  close(): Promise<void>;
}

/** The engine, loaded and started by its first job, so that a class with nothing new in it never pays for it. */
export function lazyGraders(jobs?: number): LazyGraders {
  let graders: Promise<Graders> | undefined;
  const loaded = (): Promise<Graders> =>
    (graders ??= import("../../engine/runner/graders.js").then(({ Graders }) => new Graders({ jobs })));
  return {
    examine: async (job) => (await loaded()).examine(job),
    startEarly: async () => void (await loaded()).startEarly(),
    async close() {
      const started = graders;
      graders = undefined;
      await (await started)?.close();
    },
  };
}
