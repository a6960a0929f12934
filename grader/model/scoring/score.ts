import type { Criterion } from "../assignment/schema.js";
import type { Examination, Verdict } from "../job.js";
import type { CheckResult, CriterionResult, SubmissionResult } from "../result.js";
import { apportion, roundScore } from "./rounding.js";

const NO_WORK_YET = "Earns its points once the program does something right that the starter does not.";

/**
 * Turns verdicts into points. A criterion's checks share its points by weight, voided ones left out.
 * A course changes points, or grades one part, by passing other `criteria`.
 */
export function scoreSubmission(id: string, examination: Examination, criteria: Criterion[]): SubmissionResult {
  const { status, notes, flags, verdicts } = examination;
  const partsWithWork = new Set(
    criteria.filter((criterion) => verdictsOf(criterion, verdicts).some(provesWork)).map(({ part }) => part),
  );
  const exact = criteria.map((criterion) => exactResult(criterion, verdicts, partsWithWork.has(criterion.part)));
  const results = apportion(exact);
  return {
    id,
    status,
    score: status === "error" ? null : totalOf(results),
    maxScore: roundScore(sum(criteria.filter(({ extraCredit }) => !extraCredit).map(({ points }) => points))),
    notes,
    flags,
    criteria: results,
  };
}

/** The sum of scores that are already rounded, without floating-point dust. */
export function totalOf(criteria: { score: number }[]): number {
  return roundScore(sum(criteria.map(({ score }) => score)));
}

function exactResult(criterion: Criterion, verdicts: Verdict[], partHasWork: boolean): CriterionResult {
  const { id, title, points, part, extraCredit, manual } = criterion;
  const own = verdictsOf(criterion, verdicts);
  const earned = points * shareEarned(criterion, own);
  return {
    id,
    title,
    score: partHasWork ? earned : 0,
    maxScore: points,
    ...(part !== undefined && { part }),
    ...(extraCredit && { extraCredit }),
    ...(manual && { manual }),
    ...(!partHasWork && earned > 0 && { note: NO_WORK_YET }),
    checks: own.map(asCheckResult),
  };
}

function shareEarned({ allOrNothing }: Criterion, verdicts: Verdict[]): number {
  if (verdicts.length === 0) return 0;
  const counted = verdicts.filter(({ status }) => status !== "voided");
  const weigh = (share: (verdict: Verdict) => number): number =>
    sum(counted.map((verdict) => (verdict.weight ?? 1) * share(verdict)));
  if (counted.every(({ status }) => status === "passed")) return 1;
  if (allOrNothing) return 0;
  return weigh(({ status, credit = 0 }) => (status === "passed" ? 1 : credit)) / (weigh(() => 1) || 1);
}

function verdictsOf({ id }: Criterion, verdicts: Verdict[]): Verdict[] {
  return verdicts.filter(({ criterion }) => criterion === id);
}

function provesWork({ showsWork = false, status, credit = 0 }: Verdict): boolean {
  return showsWork && (status === "passed" || (status === "failed" && credit > 0));
}

function asCheckResult({ criterion, showsWork, ...check }: Verdict): CheckResult {
  return check;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
