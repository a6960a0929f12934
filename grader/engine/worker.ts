// A grader: a thread that keeps TypeScript, ESLint, jest and QuickJS loaded, and does one task at a time.
import v8 from "node:v8";
import { parentPort } from "node:worker_threads";
import { messageOf, UserError } from "../user-error.js";
import { examine } from "./examine.js";
import type { Job } from "./job.js";
import { replay } from "./replay.js";

// Checks make errors by the hundred, and nobody reads their stacks.
if (!process.env.ROLLCALL_DEBUG) Error.stackTraceLimit = 0;

// Every core has a worker, so V8's helper threads only take time from them. And a class is too short a run to repay
// much optimising. These flags change speed alone.
v8.setFlagsFromString("--no-parallel-scavenge --no-turbo-inlining");
// Later versions have no such flag, and have a cheaper optimiser in its place.
if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=500000");

const tasks = {
  examine,
  replay,
  transcriptProblems: async (job: Job) => (await import("../verify/transcripts.js")).transcriptProblems(job),
};

export type Tasks = typeof tasks;
export type TaskReply = { result: unknown } | { error: string; isUserError: boolean };

parentPort?.on("message", async ({ task, job }: { task: keyof Tasks; job: never }) => {
  const reply: TaskReply = await tasks[task](job).then(
    (result) => ({ result }),
    (error: unknown) => {
      if (process.env.ROLLCALL_DEBUG) console.error(error);
      return { error: messageOf(error), isUserError: error instanceof UserError };
    },
  );
  parentPort?.postMessage(reply);
});
