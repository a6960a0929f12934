import { checkKey } from "../../../model/checks/check-id.js";
import type { Verdict } from "../../../model/job.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import type { RealmFactory } from "../../sandbox/realm.js";
import { LIMITS, Meter, type Limits, type Reading } from "./meter.js";

/** For loading a suite and starting its runner. */
const STEPS_PER_RUN = 100_000;

/** What the search needs from the runner, which it may not import. */
export interface Suites {
  realms: RealmFactory;
  /** Runs just these checks, in their suites' order, and tells of each as it ends. */
  run(
    program: CompiledProgram,
    realms: RealmFactory,
    checks: Verdict[],
    onVerdict: (verdict: Verdict) => void,
  ): Promise<unknown>;
  /** Whether nobody wants the answer any more. */
  isCancelled(): boolean;
}

export interface CheckRun extends Reading {
  /** As it was graded. */
  check: Verdict;
  passed: boolean;
  message?: string;
}

/** Runs checks for one search, and counts the steps that they spend. */
export class CheckRunner {
  spent = 0;

  constructor(private readonly suites: Suites) {}

  /** Leaves out the checks after the first for which `isLast` holds. */
  async run(
    program: CompiledProgram,
    checks: Verdict[],
    limits: Limits,
    isLast = (_run: CheckRun) => false,
  ): Promise<CheckRun[]> {
    const runs: CheckRun[] = [];
    if (checks.length === 0 || this.spent === Infinity) return runs;
    const meter = new Meter(this.suites.realms, limits);
    const byKey = new Map(checks.map((check) => [checkKey(check), check]));
    let isOver = false;
    this.spent += STEPS_PER_RUN;
    // A suite's loops size their batches by the budget, and each batch counts as one call.
    await this.suites.run({ ...program, stepBudget: LIMITS.stepsPerCall }, meter.realms, checks, (verdict) => {
      const reading = meter.take();
      if (isOver) return;
      const run = {
        ...reading,
        check: byKey.get(checkKey(verdict))!,
        passed: verdict.status === "passed" && !reading.stoppedBy,
        message: verdict.message,
      };
      runs.push(run);
      this.spent += this.suites.isCancelled() ? Infinity : reading.steps;
      isOver = this.spent === Infinity || isLast(run);
      if (isOver) meter.shut();
    });
    return runs;
  }
}
