// A grader: a thread that keeps TypeScript, ESLint, jest and QuickJS loaded, and does one task at a time.
import { parentPort } from "node:worker_threads";
import { messageOf, UserError } from "../user-error.js";
import { examine } from "./examine.js";
import type { Job } from "./job.js";
import { replay } from "./replay.js";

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
