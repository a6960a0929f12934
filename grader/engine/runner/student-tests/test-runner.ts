// Runs one student's tests many times, against many programs, within one allowance of steps.
import type { CompiledProgram } from "../../compiler/compile-program.js";
import { Meter } from "../../diagnosis/search/meter.js";
import { SUITE_FOLDER } from "../../sandbox/jest-protocol.js";
import { ProgramFailure } from "../../sandbox/program-failure.js";
import type { RealmFactory } from "../../sandbox/realm.js";
import { newSubmission, type Submission } from "../../testing/current.js";
import type { JestSuite } from "../jest/compile-suite.js";
import { runJestSuite, type TestResult } from "../jest/run-jest-suite.js";

/** About half a minute's work. */
const STEPS_FOR_ALL_RUNS = 5_000_000_000;
/** About what starting a run costs outside the sandbox. */
const STEPS_PER_RUN = 2_000_000;

export interface Outcome {
  /** Absent unless it can be known without any program. */
  title?: string;
  passed: boolean;
  assertions: number;
  /** It failed because the test saw something wrong, and not because the program crashed or hung. */
  failedAnAssertion: boolean;
  isCutOff: boolean;
  steps: number;
}

export interface Run {
  /** By each test's key, which is the same in every run of its file. */
  outcomes: Map<string, Outcome>;
  stepsToLoad: number;
  /** Other draws could give other outcomes. */
  isRandom: boolean;
}

export interface RunPlan {
  /** Runs with one number get the same draws. */
  round: number;
  stepsToLoad: number;
  /** Undefined leaves the test out. `soFar` holds the tests that have run. */
  stepsFor(key: string, soFar: Run["outcomes"]): number | undefined;
}

export class TestRunner {
  private stepsLeft = STEPS_FOR_ALL_RUNS;

  constructor(private readonly student: Pick<Submission, "assignment" | "sources" | "realms" | "seed">) {}

  /** From then on, runs have no outcomes. */
  get isSpent(): boolean {
    return this.stepsLeft <= 0;
  }

  /** Nothing that the tests print, throw or compare comes back. */
  run(suite: JestSuite, program: CompiledProgram, plan: RunPlan): Run {
    const run: Run = { outcomes: new Map(), stepsToLoad: 0, isRandom: false };
    if (this.isSpent) return run;
    this.stepsLeft -= STEPS_PER_RUN;

    const noticingDraws: RealmFactory = (loaded, callbacks) =>
      this.student.realms(loaded, { ...callbacks, draws: (count) => ((run.isRandom = true), callbacks.draws(count)) });
    const limits = { stepsPerCheck: plan.stepsToLoad, stepsPerCall: Infinity };
    const meter = new Meter(noticingDraws, limits);
    const spend = (nextLimit: number): number => {
      const { steps } = meter.take();
      this.stepsLeft -= steps;
      limits.stepsPerCheck = nextLimit;
      return steps;
    };
    const subject = newSubmission({ ...this.student, program, realms: meter.realms });
    subject.seed = `tests/${this.student.seed}/${plan.round}`;

    let isRunning = false;
    runJestSuite(suite, subject, {
      hidesSource: true,
      runsOnlyWanted: true,
      wanted: (test) => isRunning || (!this.isSpent && plan.stepsFor(keyOf(test), run.outcomes) !== undefined),
      onStart(test) {
        isRunning = true;
        run.stepsToLoad = Math.max(run.stepsToLoad, spend(plan.stepsFor(keyOf(test), run.outcomes)!));
      },
      onResult(result) {
        isRunning = false;
        run.outcomes.set(keyOf(result), { ...outcomeOf(result), steps: spend(plan.stepsToLoad) });
      },
    });
    spend(0);
    return run;
  }
}

/** Names a test by its place in the file's list, or else by its titles. */
function keyOf({ index, titles }: Pick<TestResult, "index" | "titles">): string {
  return JSON.stringify(index ?? titles);
}

function outcomeOf({ index, titles, passed, assertions, failure }: TestResult): Omit<Outcome, "steps"> {
  return {
    title: index === undefined ? undefined : titles.join(" "),
    passed,
    assertions,
    failedAnAssertion: failure !== undefined && isFailedAssertion(failure),
    isCutOff: failure instanceof ProgramFailure && ["steps", "output", "memory"].includes(failure.kind),
  };
}

/** A failed `expect`, or an error that the test throws by hand. */
function isFailedAssertion(failure: NonNullable<TestResult["failure"]>): boolean {
  if (!(failure instanceof ProgramFailure)) return failure.guestStack !== undefined;
  const { errorName, guestStack = "" } = failure.details;
  return errorName === "Error" && guestStack.split("\n")[0].includes(SUITE_FOLDER);
}
