import type { Assignment } from "../../model/assignment/schema.js";
import { checkKey } from "../../model/checks/check-id.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { Examination, Job, Verdict } from "../../model/job.js";
import { checksToSearchWith, withDiagnoses, type SearchJob } from "../../model/search-job.js";
import type { Choices, Recording, Subject } from "../../model/steps/recording.js";
import { messageOf } from "../../util/user-error.js";
import type { Host } from "../platform/host.js";
import { linkFailures } from "../diagnosis/link-failures.js";
import type { Replay, ReplayJob } from "./replay.js";
import type { SuiteChoice } from "./run-checks.js";
import type { InputOf, OutputOf, Task, TaskName } from "./tasks.js";
import { ThreadPool } from "./thread-pool.js";
import { traceFaults } from "./trace-faults.js";

/** Examines submissions. Its threads start as the work calls for them, and stay warm until `close`. */
export class Engine {
  private readonly pool: ThreadPool;
  /** The keys of the checks that an assignment's starter passes, for each choice of suites. */
  private readonly starterPasses = new WeakMap<Assignment, Map<string, Promise<Set<string>>>>();

  constructor(host: Pick<Host, "startThread">, threads: number) {
    this.pool = new ThreadPool(host, threads);
  }

  /** Never rejects. If the grader fails, a new thread tries once more, and then the status is "error". */
  async examine(job: Job): Promise<Examination> {
    try {
      return await this.analyseAndCheck(job);
    } catch (error) {
      const note = `The grader failed on this submission, so it has no score yet: ${messageOf(error)}`;
      return { status: "error", notes: [note], flags: [note], sources: [], verdicts: [] };
    }
  }

  /** Never rejects, since no score depends on it. Undefined if it was cancelled, or the grader failed. */
  async locate(job: SearchJob, signal?: AbortSignal): Promise<Diagnosis[] | undefined> {
    const found = await this.pool.run({ name: "locate", input: job }, signal).catch(() => undefined);
    return signal?.aborted ? undefined : found;
  }

  /** For a caller that has nothing to show in between. The search uses only the checks in `searchScope`. */
  async examineAndLocate(job: Job, searchScope = job.scope): Promise<Examination> {
    const examination = await this.examine(job);
    const checks = checksToSearchWith(examination, job.assignment, searchScope);
    return withDiagnoses(examination, checks && (await this.locate({ ...job, ...checks })));
  }

  replay(job: ReplayJob): Promise<Replay> {
    return this.pool.run({ name: "replay", input: job });
  }

  recordSteps(subject: Subject, choices: Choices): Promise<Recording> {
    return this.pool.run({ name: "steps", input: { subject, choices } });
  }

  transcriptProblems(job: Job): Promise<string[]> {
    return this.pool.run({ name: "transcriptProblems", input: job });
  }

  /** For a task that needs nothing before or after it, such as an editor's question. */
  run<Name extends TaskName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<OutputOf<Name>> {
    return this.pool.run({ name, input }, signal);
  }

  /** Has the threads start loading now, while this one is still finding out what to examine. */
  startEarly(): this {
    this.pool.startFirstPair();
    return this;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async analyseAndCheck(job: Job): Promise<Examination> {
    const { assignment, scope, seed, part, backwards } = job;
    const choice = { assignment, scope, seed, part };
    const starterPasses = this.checksThatStarterPasses(choice);
    const { program, ...analysis } = await this.tryTwice({ name: "analyse", input: job });
    if (program === undefined) return analysis;

    // A broken suite fails here, once for all who are waiting, and not on two new threads for each of them.
    const passedByStarter = await starterPasses;
    const { sources } = analysis;
    const checked = await this.tryTwice({ name: "check", input: { ...choice, backwards, sources, program } });
    const showsWork = (verdict: Verdict): boolean => verdict.weight !== 0 && !passedByStarter.has(checkKey(verdict));
    const examination = {
      ...analysis,
      notes: [...analysis.notes, ...checked.notes],
      flags: [...analysis.flags, ...checked.flags],
      verdicts: [...analysis.verdicts, ...checked.verdicts.map((one) => ({ ...one, showsWork: showsWork(one) }))],
    };
    const traced = linkFailures(traceFaults(examination, assignment, program), assignment, program);
    const { files, solutions } = job;
    if (solutions === undefined) return traced;

    const input = { assignment, files, seed, solutions, sources, program };
    const tests = await this.tryTwice({ name: "judgeTests", input });
    return {
      ...traced,
      notes: [...traced.notes, ...tests.notes],
      flags: [...traced.flags, ...tests.flags],
      sources: [...traced.sources, ...tests.sources],
      verdicts: [...traced.verdicts, ...tests.verdicts],
    };
  }

  private checksThatStarterPasses(choice: SuiteChoice): Promise<Set<string>> {
    const { assignment, ...settings } = choice;
    const known = this.starterPasses.get(assignment) ?? new Map<string, Promise<Set<string>>>();
    this.starterPasses.set(assignment, known);
    const key = JSON.stringify(settings);
    let passes = known.get(key);
    if (passes === undefined) {
      passes = this.tryTwice({ name: "checkStarter", input: choice }).then(
        ({ verdicts }) => new Set(verdicts.filter(({ status }) => status === "passed").map(checkKey)),
      );
      known.set(key, passes);
      passes.catch(() => known.delete(key));
    }
    return passes;
  }

  private tryTwice<Name extends TaskName>(task: Task<Name>): Promise<OutputOf<Name>> {
    return this.pool.run(task).catch(() => this.pool.run(task));
  }
}
