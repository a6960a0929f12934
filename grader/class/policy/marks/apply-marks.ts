import { adjusted } from "../../../model/scoring/adjustments.js";
import type { StudentResult } from "../student-result.js";
import { totalOf } from "../../../model/scoring/score.js";
import type { Marks } from "./merge-marks.js";

/** An override is the last word: it stands whatever the checks, the deadline or a failure of the grader say. */
export function withOverrideAndComments(result: StudentResult, { override, comments }: Marks): StudentResult {
  const settled =
    override === undefined
      ? result
      : adjusted(asScored(result), "override", override, `A marker set the score to ${override}`);
  if (comments.length === 0) return settled;
  return { ...settled, comments, notes: [...settled.notes, ...comments.map((text) => `From a marker: ${text}`)] };
}

function asScored(result: StudentResult): StudentResult {
  return result.status === "error" ? { ...result, status: "graded", score: totalOf(result.criteria) } : result;
}
