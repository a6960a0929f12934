import type { Criterion } from "../assignment/schema.js";
import type { Examination, Verdict } from "../job.js";
import type { SubmissionResult } from "../result.js";
import { adjusted } from "./adjustments.js";
import type { Scale } from "./scale.js";
import { scoreSubmission, type ScoringOptions } from "./score.js";

const CREDITED = "This check is credited to everyone.";

/** How a course scores one assignment or part. It is plain data. */
export interface Rubric {
  /** With the course's points and its added manual criteria. */
  criteria: Criterion[];
  /** Absent where scores go by shares. */
  scale?: Scale;
  voided: string[];
  credited?: string[];
  mustPass: string[];
  /** For `Job.extraLint`. */
  extraLint: string[];
}

/** Scores one examination as the course says. `marks` are people's scores, by criterion id. */
export function scoreByRubric(
  id: string,
  examination: Examination,
  rubric: Rubric,
  marks?: ScoringOptions["marks"],
): SubmissionResult {
  const verdicts = examination.verdicts.map((verdict) => asTheCourseCounts(verdict, rubric));
  const { criteria, scale } = rubric;
  return withMustPass(scoreSubmission(id, { ...examination, verdicts }, criteria, { scale, marks }), rubric);
}

function asTheCourseCounts(verdict: Verdict, { voided, credited = [] }: Rubric): Verdict {
  const isAmong = (names: string[]): boolean => names.some((name) => namesCheck(name, verdict));
  if (isAmong(credited) && verdict.status !== "passed") {
    // It shows no work, so an untouched starter still earns nothing.
    const { criterion, name, kind, visibility, rule, weight } = verdict;
    return { criterion, name, kind, visibility, rule, weight, status: "passed", message: CREDITED };
  }
  return isAmong(voided) && !isAmong(credited) ? { ...verdict, status: "voided" } : verdict;
}

/** Takes away the points of each part in which a criterion that must pass does not. */
function withMustPass(result: SubmissionResult, { mustPass }: Rubric): SubmissionResult {
  const failed = result.criteria.filter(
    ({ id, checks, marked }) => mustPass.includes(id) && !marked && checks.some(({ status }) => status === "failed"),
  );
  if (result.score === null || result.status !== "graded" || failed.length === 0) return result;
  const lost = [...result.criteria, ...(result.adjustments ?? []).map(({ part, points }) => ({ part, score: points }))]
    .filter(({ part }) => failed.some((criterion) => criterion.part === part))
    .reduce((total, { score }) => total + score, 0);
  const reason = mustPassRule(failed.map(({ id }) => id).join(" and "));
  return adjusted(result, "must-pass", result.score - lost, reason);
}

/** A sentence for each criterion that must pass. */
export function mustPassNotices({ mustPass }: Rubric): string[] {
  return mustPass.map((id) => `${mustPassRule(id)}.`);
}

function mustPassRule(criteria: string): string {
  return `Every check of ${criteria} must pass for any credit`;
}

export function namesCheck(written: string, { criterion, name }: Verdict): boolean {
  const plain = (text: string): string => text.trim().replace(/\s+/g, " ");
  return [name, `${criterion}: ${name}`, `${criterion} ${name}`].map(plain).includes(plain(written));
}
