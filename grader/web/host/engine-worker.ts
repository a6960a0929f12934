// A worker of the engine's in a browser: it keeps its tools loaded, and does one task at a time.
import "./stand-ins/globals.js";
import { setHost } from "../../engine/platform/host.js";
import { loadTools, replyTo, type Task, type WorkerKind } from "../../engine/runner/tasks.js";
import { browserHost } from "./browser-host.js";
import type { WorkerStart } from "./bundle.js";
import loadJest from "./load-jest.cjs";

// Checks make errors by the hundred, and nobody reads their stacks.
Error.stackTraceLimit = 0;

let isCancelled = false;

/** Unlike a timer, a message comes with no least delay, and also in a tab that is out of sight. */
function receiveMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

onmessage = ({ data: { files, kind } }: MessageEvent<WorkerStart>) => {
  setHost({
    ...browserHost(files),
    loadJest,
    isTaskCancelled: () => isCancelled,
    receiveMessages,
  });
  const loaded = loadTools(kind as WorkerKind).catch(reportError);
  onmessage = async ({ data: task }: MessageEvent<Task | null>) => {
    isCancelled = task === null;
    if (task !== null) postMessage(await loaded.then(() => replyTo(task)));
  };
};
