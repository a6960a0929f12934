import type { TaskReply, Thread } from "../../engine/platform/host.js";
import { UserError } from "../../util/user-error.js";
import { startWorker, type Bundle } from "./bundle.js";

/** The program itself is bounded by steps, so only the compiler, a suite or the grader can take this long. */
const WATCHDOG_MINUTES = 3;

export class BrowserThread implements Thread {
  hasFailed = false;
  private pending: { resolve(output: unknown): void; reject(error: Error): void } | undefined;
  private readonly worker: Worker;

  constructor(bundle: Bundle, kind: string) {
    this.worker = startWorker(bundle, kind);
    this.worker.onmessage = ({ data: reply }: MessageEvent<TaskReply>) => {
      if ("output" in reply) this.pending?.resolve(reply.output);
      else this.fail(reply.isUserError ? new UserError(reply.error) : new Error(reply.error));
    };
    this.worker.onerror = ({ message }) => this.fail(new Error(message ?? "the browser would not start its worker"));
  }

  run(task: unknown): Promise<unknown> {
    const giveUp = (): void => this.fail(new Error(`it took over ${WATCHDOG_MINUTES} minutes`));
    const watchdog = setTimeout(giveUp, WATCHDOG_MINUTES * 60_000);
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.worker.postMessage(task);
    }).finally(() => clearTimeout(watchdog));
  }

  cancel(): void {
    this.worker.postMessage(null);
  }

  async stop(): Promise<void> {
    this.worker.terminate();
  }

  private fail(error: Error): void {
    this.hasFailed = true;
    this.pending?.reject(error);
    void this.stop();
  }
}
