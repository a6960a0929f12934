import ts = require("typescript");
import type { Verdict } from "../../../model/job.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import { applied } from "../edits/edit.js";
import type { Candidate } from "./candidates.js";
import type { CheckRun, CheckRunner } from "./check-runner.js";
import { LIMITS, LIMITS_TO_FINISH, type Limits } from "./meter.js";
import type { Coverage } from "./suspects.js";

/** Many edits make a loop endless, so the first check gives each call little more than the program needed before. */
const LEAST_STEPS_PER_CALL = 300_000;

/** An edit that makes failed checks pass. */
export interface Mend {
  edit: Candidate;
  /** The failed checks that now pass, or find nothing wrong for as long as they may run. */
  explained: Verdict[];
}

export interface TrialResult {
  /** How many of the stages the edit got through. */
  nearness: number;
  /** The first check failed just as it did before. */
  changesNothing?: boolean;
  mend?: Mend;
}

/** Tries edits, and gives up on each as early as it can. */
export class Trial {
  private readonly firstLimits: Limits;
  private readonly limits: Limits;
  /** The check that last failed an edit which passed the first check. It will likely fail the next edit too. */
  private strictest: Verdict[] = [];

  constructor(
    private readonly program: CompiledProgram,
    private readonly coverage: Coverage,
    private readonly failures: Verdict[],
    private readonly runner: CheckRunner,
  ) {
    const longestCall = Math.max(...[...coverage.failed, ...coverage.passed].map((run) => run.longestCall));
    this.firstLimits = { ...LIMITS_TO_FINISH, stepsPerCall: Math.max(LEAST_STEPS_PER_CALL, 2 * longestCall) };
    // A check must get well past the point at which it failed.
    const longestFailure = Math.max(...coverage.failed.map(({ steps }) => steps));
    this.limits = { ...LIMITS, stepsPerCheck: Math.max(LIMITS.stepsPerCheck, 2 * longestFailure) };
  }

  async of(edit: Candidate): Promise<TrialResult> {
    const { coverage, failures, runner } = this;
    const { module, tree } = edit.file;
    const modules = this.program.modules.map((one) =>
      one === module ? { ...one, code: applied(tree.text, edit) } : one,
    );
    const program = { ...this.program, modules };

    const [first] = coverage.targets;
    const [run] = await runner.run(program, [first.check], this.firstLimits);
    if (!run?.passed) return { nearness: 0, changesNothing: run?.message === first.message };

    const targets = failures.filter(({ criterion }) => criterion === first.check.criterion);
    // An edit can reach beyond its own statement, so every check that enters its function is tried.
    const reach =
      ts.findAncestor(edit.node, (above) => ts.isBlock(above) && ts.isFunctionLike(above.parent)) ?? edit.node;
    const passes = coverage.passed
      .filter((one) => !hasFailed(one) && (one.check.criterion === first.check.criterion || coverage.uses(one, reach)))
      .map(({ check }) => check);
    const tried = new Set([first.check]);
    for (const stage of [this.strictest, targets, passes]) {
      const checks = stage.filter((check) => !tried.has(check));
      for (const check of checks) tried.add(check);
      const runs = await runner.run(program, checks, this.limits, hasFailed);
      if (runs.length === checks.length && !runs.some(hasFailed)) continue;
      this.strictest = runs.slice(-1).map(({ check }) => check);
      return { nearness: stage === passes ? 2 : 1 };
    }
    const others = await runner.run(
      program,
      failures.filter((check) => !targets.includes(check)),
      this.limits,
    );
    const explained = [...targets, ...others.filter((one) => !hasFailed(one)).map(({ check }) => check)];
    return { nearness: 3, mend: { edit, explained } };
  }
}

/** A check of thousands of cases is cut short, and counts as passed if it has not failed by then. */
function hasFailed({ passed, stoppedBy }: CheckRun): boolean {
  return !passed && stoppedBy !== "stepsPerCheck";
}
