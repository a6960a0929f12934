import type { Thread, WorkerKind } from "./runner/tasks.js";

/** All that the engine asks of the platform that it runs on. */
export interface Host {
  /** Starts a thread that answers each task with `runTask`. */
  startThread(kind: WorkerKind): Thread;
}
