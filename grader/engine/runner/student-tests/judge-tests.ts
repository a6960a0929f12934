// Grades a student's own tests, by the faulty solutions that they tell from right ones.
import type { Assignment } from "../../../model/assignment/schema.js";
import type { SourceFile } from "../../../model/file-types.js";
import type { Examination, Job, Verdict } from "../../../model/job.js";
import { setAsideLines, TESTS_CRITERION, withEdits } from "../../../model/student-tests.js";
import type { Fault, SetAside, Solutions } from "../../../model/student-tests.js";
import { counted } from "../../../util/text/counted.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import { sandboxRealms } from "../../sandbox/quickjs/realms.js";
import type { JestSuite } from "../jest/compile-suite.js";
import { batchesOf, isLong, survey, type Batch, type JudgedTest, type Setup } from "./batch.js";
import { emptySolution, solutionSwapper } from "./swap-program.js";
import { testFilesOf } from "./test-files.js";
import { TestRunner } from "./test-runner.js";

export interface TestsJob extends Pick<Job, "files" | "seed"> {
  assignment: Assignment;
  solutions: Solutions;
  /** The student's own program. */
  sources: SourceFile[];
  program: CompiledProgram;
}

export type TestsResult = Pick<Examination, "notes" | "flags" | "sources" | "verdicts">;

const HINT = "Write a test for each case of each rule, and assert what the spec says must come of it.";
const FREE_CHOICE_HINT =
  "A test that fails on our solutions expects what the spec does not ask for, such as your own wording. Give that a test of its own.";
const TOO_SLOW =
  "Its own tests took too long to be run against every faulty solution, so they may have earned too little. Look at them.";

/** What the right solutions so far have shown of one file's tests. */
class FileOfTests {
  /** By key: the best that any right solution has made of each test. */
  readonly tests = new Map<string, JudgedTest>();
  /** Long tests that need not run again. */
  private readonly settled = new Set<string>();

  constructor(readonly suite: JestSuite) {}

  /** The batches to run on one right solution. There are none unless it lets a further test count. */
  batchesFor(setup: Omit<Setup, "suite">): Batch[] {
    const isFirst = this.tests.size === 0;
    const isUndecided = (key: string): boolean => !this.tests.has(key) || isUnreliable(this.tests.get(key)!);
    if (!isFirst && ![...this.tests.keys()].some(isUndecided)) return [];
    const surveyed = survey({ ...setup, suite: this.suite }, this.settled);
    if (!isFirst && ![...surveyed.outcomes].some(([key, { passed }]) => passed && isUndecided(key))) return [];

    const batches = batchesOf({ ...setup, suite: this.suite }, surveyed);
    const updated = batches.flatMap(({ tests }) => tests).filter(({ key }) => isUndecided(key));
    for (const test of updated) {
      if (test.reason !== "fails" || !this.tests.has(test.key)) this.tests.set(test.key, test);
      if (isLong(surveyed.outcomes.get(test.key)!) && !isUnreliable(test)) this.settled.add(test.key);
    }
    return updated.some((test) => !isUnreliable(test)) ? batches : [];
  }

  get setAside(): SetAside[] {
    const file = this.suite.path;
    return [...this.tests.values()].flatMap(({ title, reason }) => (reason ? [{ file, title, reason }] : []));
  }
}

/**
 * A test counts on each right solution that it passes, and catches a fault by failing once that fault is made there.
 * So a test may rely on a choice that the spec leaves free, as long as some right solution makes the same choice.
 */
export async function judgeTests(job: TestsJob): Promise<TestsResult> {
  const { assignment, solutions, sources, seed = "" } = job;
  const { suites, sources: testSources, notes } = testFilesOf(assignment, job.files, sources);
  const runner = new TestRunner({ assignment, sources, seed, realms: await sandboxRealms() });
  const swapIn = solutionSwapper(assignment, job.program);
  const empty = swapIn(emptySolution(assignment));
  const files = suites.map((suite) => new FileOfTests(suite));

  const trials = [[], ...solutions.variants.map(({ edits }) => edits)].flatMap((edits) => {
    const right = withEdits(solutions.reference, edits)!;
    const setup = { runner, right: swapIn(right), empty };
    return files.flatMap((file) => file.batchesFor(setup)).map((batch) => ({ batch, right }));
  });
  const uncaught = new Set(solutions.rules.flatMap(({ faults }) => faults));
  // If the steps run out, it is the longest tests that go untried.
  for (const { batch, right } of trials.sort((a, b) => a.batch.cost - b.batch.cost)) {
    for (const fault of uncaught) {
      const faulty = withEdits(right, [fault]);
      if (faulty && batch.catches(swapIn(faulty))) uncaught.delete(fault);
    }
  }

  const setAside = files.flatMap((file) => file.setAside);
  const firstFailed = solutions.rules.find(({ faults }) => faults.some((fault) => uncaught.has(fault)));
  return {
    notes,
    flags: runner.isSpent && uncaught.size > 0 ? [TOO_SLOW] : [],
    sources: testSources,
    verdicts: solutions.rules.map((rule) => verdictOn(rule, uncaught, rule === firstFailed ? setAside : undefined)),
  };
}

function isUnreliable({ reason }: JudgedTest): boolean {
  return reason === "fails" || reason === "luck";
}

/**
 * The message holds no text that was made while a solution ran, so it cannot leak one. Only the first failed check
 * is given `setAside`, so that the list and the hint are shown once.
 */
function verdictOn(
  { title, faults }: Solutions["rules"][number],
  uncaught: Set<Fault>,
  setAside?: SetAside[],
): Verdict {
  const check = {
    criterion: TESTS_CRITERION,
    name: `Your tests try the rule: ${title}`,
    kind: "tests",
    visibility: "hidden",
    weight: faults.length,
  } as const;
  const missed = faults.filter((fault) => uncaught.has(fault));
  if (missed.length === 0) return { ...check, status: "passed" };

  const credit = 1 - missed.length / faults.length;
  const lines = [
    credit === 0 ? "No test that counts tries this rule." : "Your tests try only some cases of this rule.",
    ...missed.map(({ name }) => `They pass a solution in which ${name}.`),
    ...(setAside?.length ? [`Set aside, at no cost: ${counted(setAside.length, "test")}.`] : []),
    ...setAsideLines(setAside ?? [], "fails on our right solutions").map((line) => `  ${line}`),
  ];
  return {
    ...check,
    status: "failed",
    ...(credit > 0 && { credit }),
    message: lines.join("\n"),
    ...(setAside && { hint: setAside.some(({ reason }) => reason === "fails") ? `${HINT} ${FREE_CHOICE_HINT}` : HINT }),
  };
}
