// How a score adds up, as rows for any kind of feedback.
import { signed } from "../../util/text/signed.js";
import type { Cost, SubmissionResult } from "../result.js";
import { totalOf } from "./score.js";

export interface SumRow {
  label: string;
  points: number;
}

/** The first row is where the sum starts, and the rows add up to the score. There are none if nothing was lost or added. */
export function sumRows({ score, maxScore, criteria, costs, adjustments = [] }: SubmissionResult): SumRow[] {
  // The costs already include the `faults` adjustments.
  const changes = adjustments
    .filter(({ kind }) => kind !== "faults")
    .map(({ reason, points }) => ({ label: reason, points }));
  if (score === null || changes.length + (costs?.length ?? 0) === 0) return [];
  if (costs === undefined) return [{ label: "Points from the criteria", points: totalOf(criteria) }, ...changes];

  const labelOf = ({ title, severity, criteria: ids }: Cost): string => {
    const { manual, marked } = criteria.find(({ id }) => id === ids[0]) ?? {};
    if (marked) return `A marker's score for: ${title}`;
    if (manual) return `Not marked yet: ${title}`;
    if (ids.length === 0) return title;
    return severity === "unwritten"
      ? `Not written, or ignores its job: ${title}`
      : `Not met: ${title}${severity ? ` (${severity})` : ""}`;
  };
  const extra = totalOf(criteria.filter(({ extraCredit }) => extraCredit));
  return [
    { label: "Full marks", points: maxScore },
    ...costs.map((cost) => ({ label: labelOf(cost), points: -cost.points })),
    ...(extra > 0 ? [{ label: "Extra credit", points: extra }] : []),
    ...changes,
  ];
}

/** A row's points as they are shown: with a sign, unless the row is the first. */
export function signedPoints({ points }: SumRow, index: number): string {
  return index === 0 ? String(points) : signed(points);
}
