import type { Assignment } from "../../model/assignment/schema.js";
import type { Engine } from "../../engine/runner/engine.js";
import type { Examination, Job, Verdict } from "../../model/job.js";
import type { Cost } from "../../model/result.js";
import { roundScore } from "../../model/scoring/rounding.js";
import { scaleOf } from "../../model/scoring/scale.js";
import { scoreSubmission, totalOf } from "../../model/scoring/score.js";
import { sum } from "../../util/lists/sum.js";
import type { SubmittedFile } from "../../model/file-types.js";

/** One grading of one of the assignment's own programs. */
export interface GradedRun extends Examination {
  score: number | null;
  /** Of the points that checks give, extra credit left out. */
  percent: number;
  costs: Cost[];
  /** The criteria, of those that a machine marks, that did not get all their points. */
  lost: string[];
  failed: Verdict[];
}

export type GradeFiles = (
  files: SubmittedFile[],
  options?: Pick<Job, "seed" | "backwards" | "solutions">,
) => Promise<GradedRun>;

export function fileGrader(assignment: Assignment, engine: Engine): GradeFiles {
  return async (files, options) => {
    const examination = await engine.examine({ assignment, files, scope: "all", ...options });
    const {
      score,
      criteria,
      costs = [],
    } = scoreSubmission("", examination, assignment.criteria, { scale: scaleOf(assignment) });
    const byChecks = criteria.filter(({ manual, extraCredit }) => !manual && !extraCredit);
    const maximum = sum(byChecks.map(({ maxScore }) => maxScore));
    const extra = totalOf(criteria.filter(({ extraCredit }) => extraCredit));
    return {
      ...examination,
      score,
      percent: roundScore((100 * ((score ?? 0) - extra)) / (maximum || 1)),
      costs,
      lost: criteria
        .filter((criterion) => !criterion.manual && criterion.score < criterion.maxScore)
        .map(({ id }) => id),
      failed: examination.verdicts.filter(({ status }) => status === "failed"),
    };
  };
}
