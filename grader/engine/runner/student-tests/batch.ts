// Which tests can be relied on to pass a right program, and whether they then catch a faulty one.
import type { SetAside } from "../../../model/student-tests.js";
import { sum } from "../../../util/lists/sum.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import type { JestSuite } from "../jest/compile-suite.js";
import type { Outcome, Run, TestRunner } from "./test-runner.js";

const STEPS_PER_TEST = 400_000_000;
/** After this many endless tests in one file, the rest get only `STEPS_AFTER_ENDLESS_TESTS`. */
const MOST_ENDLESS_TESTS = 2;
const STEPS_AFTER_ENDLESS_TESTS = 20_000_000;
/** A test that takes more, such as one of fairness, runs alone, and only for faults that quicker ones miss. */
const STEPS_OF_A_QUICK_TEST = 2_000_000;

/** A test is taken to hang once it has taken this many times as long as it ever did on the right program. */
const SLACK = { onRight: 50, onFaulty: 5 };

/** A test that draws real random numbers is run this often on the right program, and may fail once. */
const ROUNDS = { most: 16, fewest: 4, steps: 100_000_000 };
/** It catches a fault once its failures lead its passes by `toCatch`, and misses it once they trail by `toMiss`. */
const LEAD = { toCatch: 3, toMiss: 2, rounds: 9 };

export interface Setup {
  runner: TestRunner;
  suite: JestSuite;
  right: CompiledProgram;
  /** A program that does nothing. A test that passes even this gets no credit when a faulty solution crashes. */
  empty?: CompiledProgram;
}

export interface JudgedTest extends Pick<SetAside, "title"> {
  key: string;
  /** Absent if the test counts. */
  reason?: SetAside["reason"];
}

/** Runs a file once, to see what tests it has and how long they take. */
export function survey({ runner, suite, right }: Setup, leftOut: ReadonlySet<string> = new Set()): Run {
  const limit = (soFar: Run["outcomes"]): number =>
    [...soFar.values()].filter(({ isCutOff }) => isCutOff).length < MOST_ENDLESS_TESTS
      ? STEPS_PER_TEST
      : STEPS_AFTER_ENDLESS_TESTS;
  return runner.run(suite, right, {
    round: 0,
    stepsToLoad: STEPS_PER_TEST,
    stepsFor: (key, soFar) => (leftOut.has(key) ? undefined : limit(soFar)),
  });
}

export function isLong({ steps, isCutOff }: Outcome): boolean {
  return isCutOff || steps > STEPS_OF_A_QUICK_TEST;
}

/** The quick tests together, since they may share variables, and then each long one. */
export function batchesOf(setup: Setup, surveyed: Run): Batch[] {
  const tests = [...surveyed.outcomes];
  const groups = [
    tests.filter(([, test]) => !isLong(test)),
    ...tests.flatMap((test) => (isLong(test[1]) ? [[test]] : [])),
  ];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => new Batch(setup, { ...surveyed, outcomes: new Map(group) }, group.length === tests.length));
}

/** Tests of one file that always run together. */
export class Batch {
  readonly tests: JudgedTest[];
  /** Its steps if it is long, and else 0. */
  readonly cost: number;
  private readonly onRight: Run[] = [];
  private onEmpty?: Run;

  constructor(
    private readonly setup: Setup,
    private readonly surveyed: Run,
    isWholeFile: boolean,
  ) {
    const outcomes = [...surveyed.outcomes.values()];
    this.cost = sum(outcomes.filter(isLong).map(({ steps }) => steps));
    const isEndless = outcomes.some(({ isCutOff }) => isCutOff);
    this.onRight.push(isWholeFile || isEndless ? surveyed : this.runOnRight());
    const affordable = Math.max(ROUNDS.fewest, ROUNDS.steps / this.cost);
    const rounds = this.onRight[0].isRandom && !isEndless ? Math.min(ROUNDS.most, affordable) : 1;
    const mayCount = (key: string): boolean => this.failuresOf(key) <= 1;
    while (this.onRight.length < rounds && [...surveyed.outcomes.keys()].some(mayCount))
      this.onRight.push(this.runOnRight());
    this.tests = [...surveyed.outcomes].map(([key, { title }]) => ({ key, title, reason: this.reasonAgainst(key) }));
  }

  catches(faulty: CompiledProgram): boolean {
    // A test with no assertion here may still reach one, or throw, when it sees something wrong.
    const candidates = this.tests.filter(({ reason }) => reason === undefined || reason === "no assertion");
    const leads = new Map(candidates.map(({ key }) => [key, 0]));
    const toMiss = this.cost > 0 ? 1 : LEAD.toMiss;
    for (let round = 0; round < LEAD.rounds && leads.size > 0; round++) {
      const { outcomes, isRandom } = this.run(faulty, round, SLACK.onFaulty, [...leads.keys()].at(-1));
      for (const [key, before] of leads) {
        if (this.onRight[round]?.outcomes.get(key)?.passed === false) continue;
        const lead = before + (this.notices(key, outcomes.get(key)) ? 1 : -1);
        if (lead >= (isRandom ? LEAD.toCatch : 1)) return true;
        if (lead <= -toMiss || !isRandom) leads.delete(key);
        else leads.set(key, lead);
      }
    }
    return false;
  }

  private notices(key: string, outcome: Outcome | undefined): boolean {
    if (outcome === undefined || outcome.passed) return false;
    if (outcome.failedAnAssertion) return true;
    const { empty } = this.setup;
    if (!this.asserts(key)) return false;
    return !empty || (this.onEmpty ??= this.run(empty, 0)).outcomes.get(key)?.passed === false;
  }

  private reasonAgainst(key: string): JudgedTest["reason"] {
    if (this.surveyed.outcomes.get(key)!.isCutOff) return "endless";
    const failures = this.failuresOf(key);
    if (failures === this.onRight.length) return "fails";
    if (failures > 1) return "luck";
    return this.asserts(key) ? undefined : "no assertion";
  }

  private failuresOf(key: string): number {
    return this.onRight.filter(({ outcomes }) => !outcomes.get(key)?.passed).length;
  }

  private asserts(key: string): boolean {
    return this.onRight.some(({ outcomes }) => outcomes.get(key)?.assertions);
  }

  private runOnRight(): Run {
    // Its tests may take longer than they did in the survey, where another test paid for a `beforeAll`.
    const slack = this.onRight.length === 0 ? Infinity : SLACK.onRight;
    return this.run(this.setup.right, this.onRight.length, slack);
  }

  /** Stops after the test `last`. */
  private run(program: CompiledProgram, round: number, slack = SLACK.onFaulty, last = ""): Run {
    const { runner, suite } = this.setup;
    const limit = (stepsIn: (run: Run) => number | undefined): number => {
      const most = Math.max(STEPS_OF_A_QUICK_TEST / 2, ...this.onRight.map((run) => stepsIn(run) ?? 0));
      return Math.min(STEPS_PER_TEST, slack * most);
    };
    return runner.run(suite, program, {
      round,
      stepsToLoad: limit(({ stepsToLoad }) => stepsToLoad),
      stepsFor: (key, soFar) =>
        this.surveyed.outcomes.has(key) && !soFar.has(last)
          ? limit(({ outcomes }) => outcomes.get(key)?.steps)
          : undefined,
    });
  }
}
