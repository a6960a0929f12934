// Scores a submission by what its faults cost, and lists those costs so that they add up to the score.
import { groupBy } from "../../util/lists/group-by.js";
import { sum } from "../../util/lists/sum.js";
import type { Criterion } from "../assignment/schema.js";
import { verdictsOf, type Examination, type Verdict } from "../job.js";
import type { Adjustment, Cost } from "../result.js";
import type { Fault } from "./faults.js";
import { pricePart, type PricedPart } from "./price-part.js";
import { apportion, roundScore } from "./rounding.js";
import type { Scale } from "./scale.js";
import { scoreByShares } from "./shares.js";

export interface Scored {
  /** Rounded, by criterion id. */
  scores: Map<string, number>;
  costs: Cost[];
  adjustments: Adjustment[];
}

/** Each part is scored alone, so that it earns the same with `--part` as without. `given` scores are not worked out. */
export function scoreByFaults(
  criteria: Criterion[],
  given: Map<string, number>,
  examination: Examination,
  scale: Scale,
): Scored {
  const settled = new Map<string, number>();
  for (const criterion of criteria) {
    const score = given.get(criterion.id) ?? scoreWithoutPrices(criterion, verdictsOf(criterion, examination));
    if (score !== undefined) settled.set(criterion.id, score);
  }
  const scored: Scored = { scores: new Map(), costs: [], adjustments: [] };
  const isPriced = (criterion: Criterion): boolean =>
    !criterion.manual && !criterion.extraCredit && !criterion.judgesTests;
  for (const [part, own] of groupBy(criteria.filter(isPriced), (criterion) => criterion.part)) {
    addPart(scored, own, pricePart(own, settled, examination, scale), part);
  }
  for (const criterion of criteria.filter(({ id }) => settled.has(id))) {
    const { id, title, points, extraCredit } = criterion;
    if (!isPriced(criterion)) scored.scores.set(id, roundScore(settled.get(id)!));
    const lost = roundScore(points - scored.scores.get(id)!);
    if (!extraCredit && lost !== 0) scored.costs.push({ title, points: lost, criteria: [id], visibility: "public" });
  }
  return scored;
}

/** Extra credit, and a criterion with a check that names no rule, go by shares. Undefined for any other. */
function scoreWithoutPrices(criterion: Criterion, verdicts: Verdict[]): number | undefined {
  const isPriced = ({ rule, status, weight }: Verdict): boolean =>
    rule !== undefined || status === "voided" || weight === 0;
  if (!criterion.extraCredit && verdicts.some(({ rule }) => rule) && verdicts.every(isPriced)) return undefined;
  const isUnwritten = verdicts.some(({ status, severity }) => status === "failed" && severity === "unwritten");
  return isUnwritten ? 0 : scoreByShares(criterion, verdicts);
}

function addPart(scored: Scored, criteria: Criterion[], priced: PricedPart, part: string | undefined): void {
  const exact = criteria.map(({ id, points }) => ({ id, score: priced.scores.get(id) ?? points, maxScore: points }));
  const rounded = apportion(exact);
  for (const { id, score } of rounded) scored.scores.set(id, score);

  const fromCriteria = sum(rounded.map(({ score }) => score));
  const isAdjusted = roundScore(sum(exact.map(({ score }) => score)) - priced.score) > 0;
  const beyond = isAdjusted ? Math.max(0, roundScore(fromCriteria - priced.score)) : 0;
  const reason = reasonFor(priced, part);
  if (beyond > 0) scored.adjustments.push({ kind: "faults", points: -beyond, reason, ...(part && { part }) });

  const costs = priced.charges.map(({ fault, points }) => costOf(fault, points));
  const faulty = new Set(costs.flatMap((cost) => cost.criteria));
  const lost = sum(rounded.filter(({ id }) => faulty.has(id)).map(({ score, maxScore }) => maxScore - score)) + beyond;
  if (priced.ceiling && beyond > 0) costs.push({ ...costOf(priced.ceiling, beyond), title: reason, criteria: [] });
  costs.sort((a, b) => b.points - a.points);
  // Rounding can leave a hundredth over.
  if (costs.length > 0) costs[0].points = roundScore(lost - sum(costs.slice(1).map(({ points }) => points)));
  scored.costs.push(...costs.filter(({ points }) => points !== 0));
}

function reasonFor({ ceiling, overdrawn, score }: PricedPart, part: string | undefined): string {
  const atMost = `so ${part === undefined ? "it" : `part ${part}`} earns at most ${roundScore(score)}`;
  if (ceiling === undefined) return `What is wrong in ${overdrawn.join(" and ")} costs more than the points there`;
  if (ceiling.severity === "unwritten") return `A function is not written, or ignores its job, ${atMost}`;
  return `The program ${ceiling.severity === "unplayable" ? "cannot be played" : "goes wrong when it is played"}, ${atMost}`;
}

function costOf({ title, rule, severity, failures }: Fault, points: number): Cost {
  return {
    title,
    points: roundScore(points),
    ...(rule !== undefined && { rule }),
    ...(severity !== undefined && { severity }),
    criteria: [...new Set(failures.map(({ criterion }) => criterion))],
    visibility: failures.some(({ visibility }) => visibility === "public") ? "public" : "hidden",
  };
}
