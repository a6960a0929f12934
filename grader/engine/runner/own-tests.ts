// Runs a student's own tests on their own program, in the sandbox, for where there is no jest to run them.
import type { Job } from "../../model/job.js";
import { isSuite } from "../../model/assignment/suites.js";
import { decodeLines } from "../../util/text/decode.js";
import { UserError } from "../../util/user-error.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { setSubmission } from "../testing/current.js";
import type { FailureReport } from "../testing/failure.js";
import { explainFailure } from "./jest/explain-failure.js";
import { runJestSuite } from "./jest/run-jest-suite.js";
import { submissionFor } from "./run-checks.js";

export type OwnTestsJob = Pick<Job, "assignment" | "files">;

export interface OwnTest {
  file: string;
  name: string;
  failure?: FailureReport;
  printed: string;
}

const LONGEST_OUTPUT = 5000;

export async function runOwnTests({ assignment, files }: OwnTestsJob): Promise<OwnTest[]> {
  const { sources, notes } = selectSources(assignment, files);
  if (sources.length === 0) throw new UserError(notes.join("\n"));
  const others = files.filter(({ path }) => !sources.some((source) => source.path === path));
  const texts = Object.fromEntries(others.map(({ path, bytes }) => [path, decodeLines(bytes)]));

  const submission = await submissionFor(assignment, sources);
  let printed = "";
  submission.watcher = (event) => {
    if (event.kind !== "started" && printed.length < LONGEST_OUTPUT) printed += event.text;
  };
  setSubmission(submission);
  const tests: OwnTest[] = [];
  for (const path of Object.keys(texts).filter((each) => isSuite(each, texts[each]))) {
    const suite = { path, texts };
    runJestSuite(suite, submission, {
      onStart: () => (printed = ""),
      onResult(result) {
        const failure = result.passed ? undefined : explainFailure(result, suite, submission).report;
        tests.push({ file: path, name: result.titles.join(" "), failure, printed });
      },
    });
  }
  return tests;
}
