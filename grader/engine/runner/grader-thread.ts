import path from "node:path";
import { Worker } from "node:worker_threads";
import { packageRoot } from "../../util/package-root.js";
import { THREAD_STACK_MB } from "../sandbox/limits.js";
import { UserError } from "../../util/user-error.js";
import type { TaskReply, Tasks, Trade } from "./worker.js";

const HEAP_MB = 768;
/** Compilers make much short-lived garbage, and a roomy nursery halves the time spent on it. */
const NURSERY_MB = 96;
/** Only a fault in a suite or in the grader can take this long, since the program itself is bounded by steps. */
const WATCHDOG_MINUTES = 10;

export type JobOf<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
export type ResultOf<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** One worker thread, as seen from the main one. */
export class GraderThread {
  /** After any failure, the thread's state is not trusted with another grade. */
  isSpent = false;
  private pending: { resolve(result: never): void; reject(error: Error): void } | undefined;
  private readonly worker: Worker;

  /** It loads the tools of its trade at once, and any others when a task needs them. */
  constructor(trade: Trade) {
    this.worker = new Worker(path.join(packageRoot, "dist", "grader", "engine", "runner", "worker.js"), {
      workerData: trade,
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
      if ("result" in reply) this.pending?.resolve(reply.result as never);
      else this.fail(reply.isUserError ? new UserError(reply.error) : new Error(reply.error));
    });
    this.worker.on("error", (error) => this.fail(error));
    this.worker.on("exit", () => this.fail(new Error("its worker stopped")));
  }

  async run<Task extends keyof Tasks>(task: Task, job: JobOf<Task>): Promise<ResultOf<Task>> {
    const watchdog = setTimeout(
      () => this.fail(new Error(`it took over ${WATCHDOG_MINUTES} minutes`)),
      WATCHDOG_MINUTES * 60_000,
    );
    try {
      return await new Promise<ResultOf<Task>>((resolve, reject) => {
        this.pending = { resolve, reject };
        this.worker.postMessage({ task, job });
      });
    } finally {
      clearTimeout(watchdog);
    }
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private fail(error: Error): void {
    this.isSpent = true;
    this.pending?.reject(error);
    void this.stop();
  }
}
