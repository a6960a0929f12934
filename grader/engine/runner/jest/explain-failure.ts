// What a student is told of a failed test of an ordinary suite.
import { declarationOf } from "../../../model/assignment/required-names.js";
import { describeFailure } from "../../sandbox/describe-failure.js";
import { SUITE_FOLDER } from "../../sandbox/jest-protocol.js";
import { ProgramFailure } from "../../sandbox/program-failure.js";
import type { Submission } from "../../testing/current.js";
import { failureFrom, failureOf, type CheckFailure } from "../../testing/failure.js";
import { missingName } from "../../testing/start-program.js";
import { statementIn, type JestSuite } from "./compile-suite.js";
import type { TestResult } from "./run-jest-suite.js";

const UNUSABLE_HINT =
  "The test could not use what your program gave it. Compare its names and results with the spec's.";

export function explainFailure(
  { failure, lastCall }: TestResult,
  suite: JestSuite,
  submission: Submission,
): CheckFailure {
  const { program } = submission;
  const place = { at: lastCall?.name ?? program.modules[0]?.role, line: lastCall?.returnedAt };
  if (!(failure instanceof ProgramFailure)) {
    const Test = statementIn(failure?.guestStack, suite);
    return failureOf({ Test, Expected: failure?.expected, Got: failure?.got, ...place });
  }

  const { guestStack = "", errorName, errorMessage } = failure.details;
  const Test = statementIn(guestStack, suite);
  const isInSuite = failure.kind === "threw" && /^.*\n?/.exec(guestStack)![0].includes(SUITE_FOLDER);
  if (isInSuite) {
    const missing = errorName === "TypeError" ? missingNameIn(Test ?? "", submission) : undefined;
    if (missing !== undefined) return missingName(missing, submission);
    return failureOf({ Test, Got: `${errorName}: ${errorMessage}`, hint: UNUSABLE_HINT, ...place });
  }
  const description = describeFailure(failure, program);
  if (description.mayBeOnlySlow) submission.slowness ??= description;
  if (description.standsAlone) return failureFrom(description, failure.kind);
  const { message } = failureOf({ Test, Got: description.what }).report;
  return failureFrom({ ...description, what: message, standsAlone: true }, failure.kind);
}

/** QuickJS does not say what "is not a function", so the suite's statement is searched for a name that is required. */
function missingNameIn(statement: string, { assignment, program }: Submission): string | undefined {
  const wordsOf = (text: string): string[] => text.split(/[^\w$]+/);
  const [used, written] = [wordsOf(statement), program.modules.flatMap(({ repairedText }) => wordsOf(repairedText))];
  return assignment.files
    .flatMap(({ declares }) => declares.map((entry) => declarationOf(entry).name))
    .find((name) => used.includes(name.split(".").at(-1)!) && !written.includes(name.split(".").at(-1)!));
}
