import { availableParallelism } from "node:os";
import { Engine } from "../engine/runner/engine.js";
import { starterFiles } from "../model/assignment/starter-files.js";
import type { Examination, Job } from "../model/job.js";
import { nodeHost } from "./node-host.js";

/** An engine on Node's worker threads: `jobs` of them, or one for each core. Close it, or the process will not end. */
export function createEngine({ jobs = availableParallelism() }: { jobs?: number } = {}): Engine {
  return new Engine(nodeHost, jobs);
}

/** What the checks make of an assignment's untouched starter, on an engine of its own. */
export function examineStarter(job: Omit<Job, "files">): Promise<Examination> {
  const engine = createEngine({ jobs: 1 });
  return engine.examine({ ...job, files: starterFiles(job.assignment) }).finally(() => engine.close());
}
