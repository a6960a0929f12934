import { availableParallelism } from "node:os";
import path from "node:path";
import { readFolder } from "../submissions/read-folder.js";
import { messageOf } from "../user-error.js";
import { GraderThread, type JobOf, type ResultOf } from "./grader-thread.js";
import type { Examination, Job } from "./job.js";
import type { Replay, ReplayJob } from "./replay.js";
import type { Tasks } from "./worker.js";

/** Warm worker threads, started as the work calls for them. Jobs wait their turn in the order given. */
export class Graders {
  private readonly threads = new Set<GraderThread>();
  private readonly idle: GraderThread[] = [];
  private readonly waiting: (() => void)[] = [];
  private freeSeats: number;
  private isClosed = false;

  constructor({ jobs = availableParallelism() }: { jobs?: number } = {}) {
    this.freeSeats = jobs;
  }

  /** Never rejects. If the grader fails, a new thread tries once more, and then the status is "error". */
  async examine(job: Job): Promise<Examination> {
    try {
      return await this.run("examine", job).catch(() => this.run("examine", job));
    } catch (error) {
      const note = `The grader failed on this submission, so it has no score yet: ${messageOf(error)}`;
      return { status: "error", notes: [note], flags: [note], sources: [], verdicts: [] };
    }
  }

  replay(job: ReplayJob): Promise<Replay> {
    return this.run("replay", job);
  }

  transcriptProblems(job: Job): Promise<string[]> {
    return this.run("transcriptProblems", job);
  }

  /** Has a thread start loading now, while this one is still finding out what to examine. */
  startEarly(): this {
    this.idle.push(this.idleThread());
    return this;
  }

  /** Has one thread load its tools ahead of need, by examining the starter. */
  async warmUp(assignmentFolder: string, scope: Job["scope"]): Promise<void> {
    await this.examine({ assignmentFolder, scope, files: readFolder(path.join(assignmentFolder, "starter")) });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.threads].map((thread) => thread.stop()));
  }

  private async run<Task extends keyof Tasks>(task: Task, job: JobOf<Task>): Promise<ResultOf<Task>> {
    if (this.freeSeats > 0) this.freeSeats--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    let thread: GraderThread | undefined;
    try {
      thread = this.idleThread();
      return await thread.run(task, job);
    } finally {
      if (thread) this.idle.push(thread);
      const next = this.waiting.shift();
      if (next) next();
      else this.freeSeats++;
    }
  }

  private idleThread(): GraderThread {
    if (this.isClosed) throw new Error("grading was stopped");
    let thread = this.idle.pop();
    while (thread?.isSpent) {
      this.threads.delete(thread);
      thread = this.idle.pop();
    }
    thread ??= new GraderThread();
    this.threads.add(thread);
    return thread;
  }
}
