// Which scores may leave the results folder, for a platform or a term's total.
import { roundScore } from "../../model/scoring/rounding.js";
import { groupBy } from "../../util/lists/group-by.js";
import type { StudentResult } from "../policy/student-result.js";
import { listStudents } from "../policy/students/identity.js";

export type Importable = StudentResult & { score: number };

/** Why a score cannot be taken for the student's grade yet, as a clause. Undefined if it can. */
export function whyNotFinal(result: StudentResult): string | undefined {
  if (result.score === null) return "the grader failed";
  if (result.unsettled) return "marks sheets disagree";
  if (result.doubts) return "it is in doubt (mend what its flag says, or enter an override)";
  if (isOverridden(result) || !hasGrade(result)) return undefined;
  const unmarked = result.criteria.find(
    (each) => each.manual && !each.marked && !each.extraCredit && each.maxScore > 0,
  );
  return unmarked && `"${unmarked.id}" is not marked yet`;
}

/** Only a grade goes to a platform. A 0 for missing work is the instructor's to give. */
export function isImportable(result: StudentResult): result is Importable {
  return whyLeftOut(result) === undefined;
}

export function leftOutWarnings(results: StudentResult[], fileName: string): string[] {
  return [...groupBy(results, whyLeftOut)].flatMap(([reason, students]) =>
    reason ? `${fileName} has no score for ${listStudents(students)}, because ${reason}.` : [],
  );
}

function whyLeftOut(result: StudentResult): string | undefined {
  if (result.excused) return "they are excused";
  return whyNotFinal(result) ?? (hasGrade(result) || result.zeroForMissing ? undefined : "there was nothing to grade");
}

/** False for missing work, unless staff have given it a score. */
export function hasGrade(result: StudentResult): boolean {
  const isAdjusted = result.adjustments?.some(({ kind }) => kind === "staff") ?? false;
  return (
    result.status === "graded" || isAdjusted || isOverridden(result) || result.criteria.some(({ marked }) => marked)
  );
}

function isOverridden({ adjustments = [] }: StudentResult): boolean {
  return adjustments.some(({ kind }) => kind === "override");
}

/** The score on another scale. One that is short of full marks stays short of them. */
export function scaledScore({ score, maxScore }: Pick<Importable, "score" | "maxScore">, outOf: number): number {
  if (outOf === maxScore || maxScore === 0) return score;
  const scaled = roundScore((score * outOf) / maxScore);
  return score < maxScore ? Math.min(scaled, roundScore(outOf - 0.01)) : scaled;
}

/** Moodle skips a grade above the maximum without a word. */
export function cappedWarnings(results: Importable[]): string[] {
  const capped = results.filter(({ score, maxScore }) => score > maxScore);
  return capped.length > 0
    ? [`Moodle takes no grade above the maximum, so the import file gives the maximum to ${listStudents(capped)}.`]
    : [];
}
