import { listStudents } from "../policy/students/identity.js";
import type { StudentResult } from "../policy/student-result.js";
import { roundScore } from "../../model/scoring/rounding.js";

export type Importable = StudentResult & { score: number };

/** Only a grade goes to a platform. A 0 for missing work is the instructor's to give, with an override. */
export function isImportable(result: StudentResult): result is Importable {
  const wasMarked =
    result.adjustments?.some(({ kind }) => kind === "override") || result.criteria.some((c) => c.marked);
  return result.score !== null && !result.unsettled && (result.status === "graded" || wasMarked);
}

export function leftOutWarnings(results: StudentResult[], fileName: string): string[] {
  const leftOut = results.filter((result) => !isImportable(result));
  const reasons: [string, StudentResult[]][] = [
    ["the grader failed", leftOut.filter(({ status }) => status === "error")],
    ["marks sheets disagree", leftOut.filter(({ unsettled }) => unsettled)],
    ["there was nothing to grade", leftOut.filter(({ status }) => status === "missing")],
  ];
  return reasons
    .filter(([, students]) => students.length > 0)
    .map(([reason, students]) => `${fileName} gives no score where ${reason}: ${listStudents(students)}.`);
}

/** The score on another scale. One that is short of full marks stays short of them. */
export function scaledScore({ score, maxScore }: Importable, outOf: number): number {
  if (outOf === maxScore || maxScore === 0) return score;
  const scaled = roundScore((score * outOf) / maxScore);
  return score < maxScore ? Math.min(scaled, roundScore(outOf - 0.01)) : scaled;
}

/** Moodle skips a grade above the maximum without a word. */
export function cappedWarnings(results: Importable[]): string[] {
  const capped = results.filter(({ score, maxScore }) => score > maxScore);
  return capped.length > 0
    ? [`Moodle takes no grade above the maximum, so it is given for ${listStudents(capped)}.`]
    : [];
}
