import { availableParallelism } from "node:os";
import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import { checkKey } from "../../model/checks/check-id.js";
import { readFolder } from "../compiler/sources/read-folder.js";
import { messageOf } from "../../util/user-error.js";
import type { JobOf, ResultOf } from "./grader-thread.js";
import type { Examination, Job, Loaded, Verdict } from "../../model/job.js";
import type { Replay, ReplayJob } from "./replay.js";
import type { SuiteChoice } from "./run-checks.js";
import { ThreadPool } from "./thread-pool.js";
import type { Tasks } from "./worker.js";

/** The engine, as the commands see it. Its threads start as the work calls for them, and stay warm until `close`. */
export class Graders {
  private readonly pool: ThreadPool;
  private readonly assignments = new Map<string, Assignment>();
  private readonly starterPasses = new Map<string, Promise<Set<string>>>();

  constructor({ jobs = availableParallelism() }: { jobs?: number } = {}) {
    this.pool = new ThreadPool(jobs);
  }

  /** Never rejects. If the grader fails, a new thread tries once more, and then the status is "error". */
  async examine(job: Job): Promise<Examination> {
    try {
      return await this.readAndCheck(await this.loaded(job));
    } catch (error) {
      const note = `The grader failed on this submission, so it has no score yet: ${messageOf(error)}`;
      return { status: "error", notes: [note], flags: [note], sources: [], verdicts: [] };
    }
  }

  async replay(job: ReplayJob): Promise<Replay> {
    return this.pool.run("replay", await this.loaded(job));
  }

  async transcriptProblems(job: Job): Promise<string[]> {
    return this.pool.run("transcriptProblems", await this.loaded(job));
  }

  /** Has the threads start loading now, while this one is still finding out what to examine. */
  startEarly(): this {
    this.pool.startFirstPair();
    return this;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async loaded<Given extends Job>({ assignmentFolder: folder, ...job }: Given): Promise<Loaded<Given>> {
    // Not imported at the top, where it would hold up `startEarly`.
    const { loadAssignment } = await import("../../model/assignment/load.js");
    if (!this.assignments.has(folder)) this.assignments.set(folder, loadAssignment(folder));
    return { ...job, assignment: this.assignments.get(folder)! };
  }

  private async readAndCheck(job: Loaded<Job>): Promise<Examination> {
    const { assignment, scope, seed, part, backwards } = job;
    const choice = { assignment, scope, seed, part };
    const starterPasses = this.checksThatStarterPasses(choice);
    const { program, ...read } = await this.tryTwice("read", job);
    if (program === undefined) return read;

    // A broken suite fails here, once for all who are waiting, and not on two new threads for each of them.
    const passedByStarter = await starterPasses;
    const checked = await this.tryTwice("check", { ...choice, backwards, sources: read.sources, program });
    const showsWork = (verdict: Verdict): boolean => verdict.weight !== 0 && !passedByStarter.has(checkKey(verdict));
    return {
      ...read,
      notes: [...read.notes, ...checked.notes],
      flags: [...read.flags, ...checked.flags],
      verdicts: [...read.verdicts, ...checked.verdicts.map((one) => ({ ...one, showsWork: showsWork(one) }))],
    };
  }

  private checksThatStarterPasses(choice: SuiteChoice): Promise<Set<string>> {
    const key = JSON.stringify({ ...choice, assignment: choice.assignment.folder });
    let passes = this.starterPasses.get(key);
    if (passes === undefined) {
      passes = this.tryTwice("checkStarter", choice).then(
        ({ verdicts }) => new Set(verdicts.filter(({ status }) => status === "passed").map(checkKey)),
      );
      this.starterPasses.set(key, passes);
      passes.catch(() => this.starterPasses.delete(key));
    }
    return passes;
  }

  private tryTwice<Task extends keyof Tasks>(task: Task, job: JobOf<Task>): Promise<ResultOf<Task>> {
    return this.pool.run(task, job).catch(() => this.pool.run(task, job));
  }
}

/** What the checks make of an assignment's untouched starter, on an engine of its own. */
export function examineStarter(job: Omit<Job, "files">): Promise<Examination> {
  const graders = new Graders({ jobs: 1 });
  const files = readFolder(path.join(job.assignmentFolder, "starter"));
  return graders.examine({ ...job, files }).finally(() => graders.close());
}
