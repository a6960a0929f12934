import { host } from "../platform/host.js";
import { finishCheck, PUBLIC_SEED, setSubmission, type CheckState, type Submission } from "../testing/current.js";
import { CheckFailure, failureOf, VoidedCheck } from "../testing/failure.js";
import { messageOf } from "../../util/user-error.js";
import type { Job, Verdict } from "../../model/job.js";
import { SuiteMistake } from "../sandbox/suite-mistake.js";
import { assertionCountFailure } from "./explaining-expect.js";
import { checkFilesOf } from "../../model/assignment/suites.js";
import { runOrdinarySuite } from "./jest/ordinary-checks.js";
import { loadSuite } from "./suite-loader.js";

const { circus, expect } = host().loadJest();

type Block = ReturnType<typeof circus.getState>["rootDescribeBlock"];
type Test = Extract<Block["children"][number], { type: "test" }>;

export interface SuiteOptions extends Pick<Job, "scope" | "seed"> {
  /** Which checks to run. */
  includes(criterion: string, name: string): boolean;
  /** For `verify`, to find checks that depend on what ran before them. */
  backwards?: boolean;
  /** For the search for a faulty line, which runs a few checks very often: a suite that it need not even load. */
  without?: Verdict["visibility"];
  /** Leaves out the other tests of an ordinary jest suite, which otherwise run because tests may share variables. */
  runsOnlyIncluded?: boolean;
  onVerdict?(verdict: Verdict): void;
}

export interface SuiteResults {
  verdicts: Verdict[];
  /** Errors in the suite's own code, which a program provoked by doing something that nobody foresaw. */
  faults: string[];
}

const NEVER = 2 ** 31 - 1;
let onTestDone: (test: Test) => void = () => {};
let testsEnded = 0;

circus.addEventHandler((event) => {
  if (event.name === "test_done") onTestDone(event.test);
  if (event.name === "test_done" || event.name === "test_skip" || event.name === "test_todo") testsEnded++;
});

/** Runs the public suites, and the hidden ones if they are in scope. Those that use rollcall/testing get jest's own runner. */
export async function runSuites(submission: Submission, options: SuiteOptions): Promise<SuiteResults> {
  const { assignment } = submission;
  const results: SuiteResults = { verdicts: [], faults: [] };
  const usedIds = new Set<string>();
  for (const suite of checkFilesOf(assignment)) {
    const { path: file, visibility, isOrdinary } = suite;
    if (visibility === "hidden" && options.scope !== "all") continue;
    if (visibility === options.without && !isOrdinary) continue;
    submission.seed = visibility === "public" ? PUBLIC_SEED : `hidden/${options.seed ?? ""}`;
    setSubmission(submission);
    if (isOrdinary) {
      runOrdinarySuite(suite, submission, usedIds, {
        includes: options.includes,
        runsOnlyIncluded: options.runsOnlyIncluded ?? options.onVerdict !== undefined,
        onVerdict(verdict) {
          results.verdicts.push(verdict);
          options.onVerdict?.(verdict);
        },
      });
      continue;
    }

    circus.resetState();
    testsEnded = 0;
    // The sandbox bounds every check by steps. A limit in seconds would make a grade depend on the machine.
    const { rootDescribeBlock } = Object.assign(circus.getState(), { testTimeout: NEVER });
    loadSuite(assignment, file);
    select(rootDescribeBlock, options);
    onTestDone = (test) => {
      const verdict = verdictOf(test, results.faults);
      results.verdicts.push({ ...identify(test), kind: "behaviour", visibility, ...verdict });
      options.onVerdict?.(results.verdicts.at(-1)!);
      // The runner would go on to format each error's stack, which nobody reads.
      test.errors = [];
    };
    const { unhandledErrors } = await circus.run();
    if (unhandledErrors.length > 0)
      throw new Error(`${assignment.folder}/${file} failed outside its checks: ${unhandledErrors[0].split("\n")[0]}`);
    if (testsEnded !== testCount(rootDescribeBlock))
      throw new Error("This version of jest-circus does not report each test's end in the way that rollcall knows.");
  }
  return results;
}

function testCount({ children }: Block): number {
  return children.reduce((count, child) => count + (child.type === "test" ? 1 : testCount(child)), 0);
}

function select(block: Block, options: SuiteOptions): void {
  block.children = block.children.filter((child) => {
    if (child.type === "test") return options.includes(identify(child).criterion, identify(child).name);
    select(child, options);
    return child.children.length > 0;
  });
  if (options.backwards) block.children.reverse();
}

/** The outermost `describe` is the criterion. The names inside it make the check's sentence. */
function identify(test: Test): { criterion: string; name: string } {
  const names = [test.name];
  for (let block = test.parent; block.parent; block = block.parent) names.unshift(block.name);
  return names.length > 1
    ? { criterion: names[0], name: names.slice(1).join(" ") }
    : { criterion: "", name: test.name };
}

function verdictOf(test: Test, faults: string[]): Pick<Verdict, "status" | "message" | "weight"> {
  const miscount = assertionCountFailure(expect);
  const errors: unknown[] = [...test.errors.flat(), ...(miscount ? [miscount] : [])];
  const outcome = errors.length === 0 ? ({ status: "passed" } as const) : failureVerdict(errors[0], test, faults);
  const { weight, pricing }: CheckState = finishCheck();
  return { ...pricing, ...outcome, ...(weight !== undefined && { weight }) };
}

function failureVerdict(error: unknown, test: Test, faults: string[]): Pick<Verdict, "status" | "message"> {
  if (error instanceof VoidedCheck) return { status: "voided", message: error.message };
  if (error instanceof SuiteMistake || Object(error).name === "ReferenceError") {
    faults.push(
      `The check "${identify(test).name}" has a mistake of its own, so mend it and grade again: ${messageOf(error)}`,
    );
    return {
      status: "failed",
      message: "This check has a mistake of its own, which is not your fault. Tell your instructor.",
    };
  }
  if (!(error instanceof CheckFailure)) {
    faults.push(
      `The check "${identify(test).name}" met something that it did not expect: ${messageOf(error).split("\n")[0]}`,
    );
  }
  const { report } =
    error instanceof CheckFailure
      ? error
      : failureOf({
          Got: "something that this check cannot make sense of",
          hint: "Compare the parameters and the result of your function with the spec's. If they agree, the check itself may be at fault: tell your instructor.",
        });
  const definedFields = Object.entries(report).filter(([, value]) => value !== undefined);
  return { status: "failed", ...Object.fromEntries(definedFields), ...(report.severity && { hasOwnSeverity: true }) };
}
