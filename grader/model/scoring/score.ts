import { sum } from "../../util/lists/sum.js";
import type { Criterion } from "../assignment/schema.js";
import { withFirstStep } from "../causes.js";
import { verdictsOf, type Examination, type Verdict } from "../job.js";
import type { CheckResult, CriterionResult, SubmissionResult } from "../result.js";
import { withAdjustment } from "./adjustments.js";
import { apportion, roundScore } from "./rounding.js";
import type { Scale } from "./scale.js";
import { scoreByFaults, type Scored } from "./score-by-faults.js";
import { scoreByShares, underShares } from "./shares.js";

const NO_WORK_YET = "Earns its points once the program does something right that the starter does not.";

export interface ScoringOptions {
  /** What faults cost. Without it, checks share their criterion's points. */
  scale?: Scale;
  /** People's scores, by criterion id. They stand in place of the checks'. */
  marks?: ReadonlyMap<string, number>;
}

/** Turns verdicts into points. A course changes points, or grades one part, by passing other `criteria`. */
export function scoreSubmission(
  id: string,
  examined: Examination,
  criteria: Criterion[],
  { scale, marks = new Map() }: ScoringOptions = {},
): SubmissionResult {
  const examination = scale ? examined : { ...examined, verdicts: examined.verdicts.map(underShares) };
  const { status, notes, flags } = examination;
  const partsWithWork = new Set(
    criteria.filter((criterion) => verdictsOf(criterion, examination).some(provesWork)).map(({ part }) => part),
  );
  const idle = criteria.filter(({ part, judgesTests }) => !judgesTests && !partsWithWork.has(part));
  const zeros = idle.map((criterion) => [criterion.id, 0] as const);
  const byChecks = scored(criteria, new Map(zeros), examination, scale);
  // Under shares a mark changes its own criterion alone. Under a scale it also settles the faults in it.
  const final =
    scale && marks.size > 0 ? scored(criteria, new Map([...zeros, ...marks]), examination, scale) : byChecks;

  const results = criteria.map((criterion): CriterionResult => {
    const { id, title, points, part, extraCredit, manual } = criterion;
    const verdicts = verdictsOf(criterion, examination);
    const mark = marks.get(id);
    const waitsForWork = idle.includes(criterion) && scoreByShares(criterion, verdicts) > 0;
    const markersNote = `A marker gave this score. The checks gave ${byChecks.scores.get(id)}.`;
    const note = mark !== undefined && !manual ? markersNote : waitsForWork ? NO_WORK_YET : undefined;
    return {
      id,
      title,
      score: mark ?? final.scores.get(id)!,
      maxScore: points,
      ...(part !== undefined && { part }),
      ...(extraCredit && { extraCredit }),
      ...(manual && { manual }),
      ...(note !== undefined && { note }),
      checks: verdicts.map(asCheckResult),
      ...(mark !== undefined && { marked: true }),
    };
  });
  const result: SubmissionResult = {
    id,
    status,
    score: status === "error" ? null : totalOf(results),
    maxScore: roundScore(sum(criteria.filter(({ extraCredit }) => !extraCredit).map(({ points }) => points))),
    notes,
    flags,
    criteria: results,
    ...(scale && status === "graded" && { costs: final.costs }),
    diagnoses: examination.diagnoses,
  };
  return final.adjustments.reduce(withAdjustment, withFirstStep(result));
}

/** The sum of scores that are already rounded, without floating-point error. */
export function totalOf(criteria: { score: number }[]): number {
  return roundScore(sum(criteria.map(({ score }) => score)));
}

function scored(criteria: Criterion[], given: Map<string, number>, examination: Examination, scale?: Scale): Scored {
  if (scale) return scoreByFaults(criteria, given, examination, scale);
  const exact = criteria.map((criterion) => ({
    id: criterion.id,
    score: given.get(criterion.id) ?? scoreByShares(criterion, verdictsOf(criterion, examination)),
    maxScore: criterion.points,
  }));
  return { scores: new Map(apportion(exact).map(({ id, score }) => [id, score])), costs: [], adjustments: [] };
}

function provesWork({ showsWork = false, status, credit = 0 }: Verdict): boolean {
  return showsWork && (status === "passed" || (status === "failed" && credit > 0));
}

function asCheckResult({ criterion, showsWork, ...rest }: Verdict): CheckResult {
  const { severity, hasOwnSeverity, occurrences, ...check } = rest;
  return check;
}
