import type { Locate } from "../class/grade/class-search.js";
import type { Examine } from "../class/store/examination-cache.js";
import type { Engine } from "../engine/runner/engine.js";

export interface LazyEngine {
  examine: Examine;
  locate: Locate;
  startEarly(): Promise<void>;
  close(): Promise<void>;
}

/** The engine, loaded and started by its first job, so that a class with nothing new in it never pays for it. */
export function lazyEngine(jobs?: number): LazyEngine {
  let engine: Promise<Engine> | undefined;
  const loaded = (): Promise<Engine> =>
    (engine ??= import("../host/create-engine.js").then(({ createEngine }) => createEngine({ jobs })));
  return {
    examine: async (job) => (await loaded()).examine(job),
    locate: async (job) => (await loaded()).locate(job),
    startEarly: async () => void (await loaded()).startEarly(),
    async close() {
      const started = engine;
      engine = undefined;
      await (await started)?.close();
    },
  };
}
