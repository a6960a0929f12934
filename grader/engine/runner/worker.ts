// A grader: a thread that keeps its tools loaded, and does one task at a time.
import v8 from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { messageOf, UserError } from "../../util/user-error.js";
import type { Job, Loaded } from "../../model/job.js";
import type { ReplayJob } from "./replay.js";
import type { ChecksJob, SuiteChoice } from "./run-checks.js";

// Checks make errors by the hundred, and nobody reads their stacks.
if (!process.env.ROLLCALL_DEBUG) Error.stackTraceLimit = 0;

// Every core has a worker, so V8's helper threads only take time from them. And a class is too short a run to repay
// much optimising, or collecting the old heap often. These flags change speed and memory alone.
v8.setFlagsFromString("--no-parallel-scavenge --no-turbo-inlining --heap-growing-percent=150");
// Later versions have no such flag, and have a cheaper optimiser in its place.
if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=500000");

/** Reading takes the type checker and ESLint. Running takes jest and QuickJS. */
const tools = {
  reading: () => import("./read-code.js"),
  running: () => import("./run-checks.js"),
};

const tasks = {
  read: async (job: Loaded<Job>) => (await tools.reading()).readCode(job),
  check: async (job: ChecksJob) => (await tools.running()).runChecks(job),
  checkStarter: async (choice: SuiteChoice) => (await tools.running()).runChecksOnStarter(choice),
  replay: async (job: Loaded<ReplayJob>) => (await import("./replay.js")).replay(job),
  transcriptProblems: async (job: Loaded<Job>) => (await import("./transcripts.js")).transcriptProblems(job),
};

export type Trade = keyof typeof tools;
export type Tasks = typeof tasks;
export type TaskReply = { result: unknown } | { error: string; isUserError: boolean };

await tools[workerData as Trade]();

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
