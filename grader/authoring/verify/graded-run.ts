import type { Assignment } from "../../model/assignment/schema.js";
import type { Engine } from "../../engine/runner/engine.js";
import type { Examination, Job, Verdict } from "../../model/job.js";
import { scoreSubmission } from "../../model/scoring/score.js";
import type { SubmittedFile } from "../../model/file-types.js";

/** One grading of one of the assignment's own programs. */
export interface GradedRun extends Examination {
  score: number | null;
  /** The criteria, of those that a machine marks, that did not get all their points. */
  lost: string[];
  failed: Verdict[];
}

export type GradeFiles = (files: SubmittedFile[], options?: Pick<Job, "seed" | "backwards">) => Promise<GradedRun>;

export function fileGrader(assignment: Assignment, engine: Engine): GradeFiles {
  return async (files, options) => {
    const examination = await engine.examine({ assignment, files, scope: "all", ...options });
    const { score, criteria } = scoreSubmission("", examination, assignment.criteria);
    return {
      ...examination,
      score,
      lost: criteria
        .filter((criterion) => !criterion.manual && criterion.score < criterion.maxScore)
        .map(({ id }) => id),
      failed: examination.verdicts.filter(({ status }) => status === "failed"),
    };
  };
}
