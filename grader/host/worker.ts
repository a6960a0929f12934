// A worker thread: it keeps its tools loaded, and does one task at a time.
import { parentPort, workerData } from "node:worker_threads";
import { setHost } from "../engine/platform/host.js";
import { loadTools, replyTo, type Task } from "../engine/runner/tasks.js";
import { nodeHost } from "./node-host.js";

// Checks make errors by the hundred, and nobody reads their stacks.
if (!process.env.ROLLCALL_DEBUG) Error.stackTraceLimit = 0;

setHost(nodeHost);
await loadTools(workerData);

parentPort?.on("message", async (task: Task | null) => {
  // A cancellation that came too late for its task.
  if (task === null) return;
  parentPort?.postMessage(await replyTo(task, process.env.ROLLCALL_DEBUG ? console.error : undefined));
});
