// A worker thread: it keeps its tools loaded, and does one task at a time.
import { parentPort, workerData } from "node:worker_threads";
import { setHost } from "../engine/platform/host.js";
import { loadTools, runTask, type Task } from "../engine/runner/tasks.js";
import { messageOf, UserError } from "../util/user-error.js";
import { nodeHost } from "./node-host.js";
import type { TaskReply } from "./worker-thread.js";

// Checks make errors by the hundred, and nobody reads their stacks.
if (!process.env.ROLLCALL_DEBUG) Error.stackTraceLimit = 0;

setHost(nodeHost);
await loadTools(workerData);

parentPort?.on("message", async (task: Task | null) => {
  // A cancellation that came too late for its task.
  if (task === null) return;
  const reply: TaskReply = await runTask(task).then(
    (output) => ({ output }),
    (error: unknown) => {
      if (process.env.ROLLCALL_DEBUG) console.error(error);
      return { error: messageOf(error), isUserError: error instanceof UserError };
    },
  );
  parentPort?.postMessage(reply);
});
