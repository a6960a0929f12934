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
import { batchesOf, isLong, survey, type Batch, type JudgedTest, type Setting } from "./batch.js";
import { hollowSolution, solutionSwapper } from "./swap-program.js";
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

  /** None if the solution lets no test count that did not count already. */
  batchesFor(setting: Omit<Setting, "suite">): Batch[] {
    const isFirst = this.tests.size === 0;
    const isOpen = (key: string): boolean => !this.tests.has(key) || isUnreliable(this.tests.get(key)!);
    if (!isFirst && ![...this.tests.keys()].some(isOpen)) return [];
    const surveyed = survey({ ...setting, suite: this.suite }, this.settled);
    if (!isFirst && ![...surveyed.outcomes].some(([key, { passed }]) => passed && isOpen(key))) return [];

    const batches = batchesOf({ ...setting, suite: this.suite }, surveyed);
    const news = batches.flatMap(({ tests }) => tests).filter(({ key }) => isOpen(key));
    for (const test of news) {
      if (test.reason !== "fails" || !this.tests.has(test.key)) this.tests.set(test.key, test);
      if (isLong(surveyed.outcomes.get(test.key)!) && !isUnreliable(test)) this.settled.add(test.key);
    }
    return news.some((test) => !isUnreliable(test)) ? batches : [];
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
  const hollow = swapIn(hollowSolution(assignment));
  const files = suites.map((suite) => new FileOfTests(suite));

  const trials = [[], ...solutions.variants.map(({ edits }) => edits)].flatMap((edits) => {
    const right = withEdits(solutions.reference, edits)!;
    const setting = { runner, right: swapIn(right), hollow };
    return files.flatMap((file) => file.batchesFor(setting)).map((batch) => ({ batch, right }));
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
 * Its words are the author's, ours and the titles of tests, so none was made while a solution ran. Only the first
 * check that fails is given `setAside`, and says what holds for them all.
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
