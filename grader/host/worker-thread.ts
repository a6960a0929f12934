import path from "node:path";
import { Worker } from "node:worker_threads";
import { packageRoot } from "../util/package-root.js";
import { THREAD_STACK_MB } from "../engine/sandbox/limits.js";
import { UserError } from "../util/user-error.js";
import type { TaskReply, Thread } from "../engine/platform/host.js";

const HEAP_MB = 768;
/** Compilers make much short-lived garbage, and a roomy nursery halves the time spent on it. */
const NURSERY_MB = 96;
/** Only a fault in a suite or in the grader can take this long, since the program itself is bounded by steps. */
const WATCHDOG_MINUTES = 10;

export class WorkerThread implements Thread {
  hasFailed = false;
  private pending: { resolve(output: unknown): void; reject(error: Error): void } | undefined;
  private readonly worker: Worker;

  /** It loads the tools of its kind at once, and any others when a task needs them. */
  constructor(kind: string) {
    this.worker = new Worker(path.join(packageRoot, "dist", "grader", "host", "worker.js"), {
      workerData: kind,
      // Some flags of the calling script, such as --input-type, would keep a worker from starting.
      execArgv: [],
      resourceLimits: {
        stackSizeMb: THREAD_STACK_MB,
        maxOldGenerationSizeMb: HEAP_MB,
        maxYoungGenerationSizeMb: NURSERY_MB,
      },
      // A suite's own printing must not reach standard output, which may be a result in JSON.
      stdout: true,
    });
    this.worker.stdout.on("data", (text: Buffer) => process.stderr.write(text));
    this.worker.on("message", (reply: TaskReply) => {
      if ("output" in reply) this.pending?.resolve(reply.output);
      else this.fail(reply.isUserError ? new UserError(reply.error) : new Error(reply.error));
    });
    this.worker.on("error", (error) => this.fail(error));
    this.worker.on("exit", () => this.fail(new Error("its worker stopped")));
  }

  async run(task: unknown): Promise<unknown> {
    const watchdog = setTimeout(
      () => this.fail(new Error(`it took over ${WATCHDOG_MINUTES} minutes`)),
      WATCHDOG_MINUTES * 60_000,
    );
    try {
      return await new Promise<unknown>((resolve, reject) => {
        this.pending = { resolve, reject };
        this.worker.postMessage(task);
      });
    } finally {
      clearTimeout(watchdog);
    }
  }

  cancel(): void {
    this.worker.postMessage(null);
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private fail(error: Error): void {
    this.hasFailed = true;
    this.pending?.reject(error);
    void this.stop();
  }
}
