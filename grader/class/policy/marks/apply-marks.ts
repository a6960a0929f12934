import { adjusted } from "../../../model/scoring/adjustments.js";
import type { StudentResult } from "../student-result.js";
import { totalOf } from "../../../model/scoring/score.js";
import type { Marks } from "./merge-marks.js";

/**
 * An override stands whatever the checks, the deadline or a failure of the grader say. Adjustments come after it, so
 * that none is ever lost under one.
 */
export function withStaffChanges(result: StudentResult, { override, adjustments, comments }: Marks): StudentResult {
  let settled =
    override === undefined
      ? result
      : adjusted(asScored(result), "override", override, `A marker set the score to ${override}`);
  // Gains first, because a score stops at 0.
  for (const { points, reason } of adjustments.toSorted((a, b) => b.points - a.points)) {
    if (settled.score !== null) settled = adjusted(settled, "staff", settled.score + points, `Adjusted (${reason})`);
  }
  if (comments.length === 0) return settled;
  return { ...settled, comments, notes: [...settled.notes, ...comments.map((text) => `From a marker: ${text}`)] };
}

function asScored(result: StudentResult): StudentResult {
  return result.status === "error" ? { ...result, status: "graded", score: totalOf(result.criteria) } : result;
}
