// Scoring by shares: a criterion's checks share its points by weight, voided ones left out.
import { sum } from "../../util/lists/sum.js";
import type { Criterion } from "../assignment/schema.js";
import type { Verdict } from "../job.js";

/** `verdicts` are the criterion's own. */
export function scoreByShares({ points, allOrNothing }: Criterion, verdicts: Verdict[]): number {
  if (verdicts.length === 0) return 0;
  const counted = verdicts.filter(({ status }) => status !== "voided");
  const weigh = (share: (verdict: Verdict) => number): number =>
    sum(counted.map((verdict) => (verdict.weight ?? 1) * share(verdict)));
  if (counted.every(({ status }) => status === "passed")) return points;
  if (allOrNothing) return 0;
  return points * (weigh(({ status, credit = 0 }) => (status === "passed" ? 1 : credit)) / (weigh(() => 1) || 1));
}

/** A check with a rule and no weight is there only to price a fault, so under shares it counts for nothing at all. */
export function underShares(verdict: Verdict): Verdict {
  const onlyPrices = verdict.rule !== undefined && verdict.weight === 0;
  return onlyPrices && verdict.status === "failed" ? { ...verdict, status: "voided" } : verdict;
}
