import type { Engine } from "../engine/runner/engine.js";
import type { Assignment } from "../model/assignment/schema.js";
import type { SubmittedFile } from "../model/file-types.js";
import type { Examination, Job } from "../model/job.js";
import type { SubmissionResult } from "../model/result.js";
import { mustPassNotices, scoreByRubric, type Rubric } from "../model/scoring/rubric.js";
import { checksToSearchWith, withDiagnoses } from "../model/search-job.js";

/** An assignment as one course sets it. */
export interface CourseAssignment {
  assignment: Assignment;
  rubric: Rubric;
  /** The course's deadlines and rules, as sentences. */
  notices: string[];
}

/** What the public checks make of a student's work on one assignment. */
export interface Report {
  assignment: Assignment;
  /** What was checked. */
  files: SubmittedFile[];
  /** The names of the required files that were not found. */
  missingFiles: string[];
  result: SubmissionResult;
  notices: string[];
  /** The same report after a search for the faulty line, on the same engine. Absent if there is nothing to search for. */
  locate?(signal?: AbortSignal): Promise<this>;
}

/** Checks with the engine that `grade` uses, so that a public check has one verdict. */
export async function checkFiles(
  engine: Engine,
  { assignment, rubric, notices }: CourseAssignment,
  files: SubmittedFile[],
  part?: string,
): Promise<Report> {
  const job: Job = { assignment, files, scope: "public", part, extraLint: rubric.extraLint };
  const examination = await engine.examine(job);
  const isInPart = (each: { part?: string }): boolean => !part || !each.part || each.part === part;
  const isMissing = (name: string): boolean =>
    examination.status !== "error" && !examination.sources.some(({ role }) => role === name);
  const resultOf = (examined: Examination): SubmissionResult =>
    scoreByRubric("workspace", examined, { ...rubric, criteria: rubric.criteria.filter(isInPart) });
  const report: Report = {
    assignment,
    files,
    missingFiles: assignment.files
      .filter(isInPart)
      .map(({ name }) => name)
      .filter(isMissing),
    result: resultOf(examination),
    notices: [...notices, ...mustPassNotices(rubric)],
  };
  const checks = checksToSearchWith(examination, assignment, "public");
  if (checks === undefined) return report;
  return {
    ...report,
    async locate(signal) {
      const found = await engine.locate({ ...job, ...checks }, signal);
      return { ...report, result: resultOf(withDiagnoses(examination, found)) };
    },
  };
}
