// Runs a student's own tests on their own program, in the sandbox, for where there is no jest to run them.
import { UserError } from "../../../util/user-error.js";
import { selectSources } from "../../compiler/sources/select-sources.js";
import { setSubmission } from "../../testing/current.js";
import type { FailureReport } from "../../testing/failure.js";
import { explainFailure } from "../jest/explain-failure.js";
import { runJestSuite } from "../jest/run-jest-suite.js";
import { submissionFor } from "../run-checks.js";
import { testFilesOf } from "./test-files.js";
import type { OwnTestsJob } from "./try-own-tests.js";

interface OwnTest {
  file: string;
  name: string;
  failure?: FailureReport;
  printed: string;
}

export interface OwnTests {
  tests: OwnTest[];
  notes: string[];
}

const LONGEST_OUTPUT = 5000;

export async function runOwnTests({ assignment, files }: OwnTestsJob): Promise<OwnTests> {
  const selection = selectSources(assignment, files);
  if (selection.sources.length === 0) throw new UserError(selection.notes.join("\n"));
  const { suites, notes } = testFilesOf(assignment, files, selection.sources);

  const submission = await submissionFor(assignment, selection.sources);
  let printed = "";
  submission.watcher = (event) => {
    if (event.kind !== "started" && printed.length < LONGEST_OUTPUT) printed += event.text;
  };
  setSubmission(submission);
  const tests: OwnTest[] = [];
  for (const suite of suites) {
    runJestSuite(suite, submission, {
      onStart: () => (printed = ""),
      onResult(result) {
        const failure = result.passed ? undefined : explainFailure(result, suite, submission).report;
        tests.push({ file: suite.path, name: result.titles.join(" "), failure, printed });
      },
    });
  }
  return { tests, notes };
}
