// How the scores are spread, in all and for each criterion.
import { roundScore } from "../../../../model/scoring/rounding.js";
import { meanOf, medianOf } from "../../../../util/lists/averages.js";
import type { StudentResult } from "../../../policy/student-result.js";
import type { Spread } from "./report-data.js";

const BANDS = 10;

export function spreadOf(results: StudentResult[]): Spread | undefined {
  const graded = results.filter(({ status }) => status === "graded");
  if (graded.length === 0) return undefined;
  const [{ maxScore }] = graded;
  const scores = graded.map(({ score }) => score ?? 0).sort((a, b) => a - b);
  const bands = bandCounts(scores, maxScore);
  const figures = {
    Median: roundScore(medianOf(scores)),
    Mean: roundScore(meanOf(scores)),
    Lowest: scores[0],
    Highest: scores[scores.length - 1],
    "Full marks": bands[BANDS],
  };
  const means = graded[0].criteria.map((_, index) => {
    const given = graded.map(({ criteria }) => criteria[index]).filter(({ manual, marked }) => marked || !manual);
    // Rounded down, so that a criterion on which someone lost points never looks fully earned.
    return given.length > 0 ? Math.floor(roundScore(meanOf(given.map(({ score }) => score)) * 1000) / 100) / 10 : null;
  });
  return { graded: graded.length, maxScore, figures, bands, means };
}

/** How many scores are in each tenth of the maximum. Full marks come last, apart from those just short of them. */
export function bandCounts(scores: number[], maxScore: number): number[] {
  const counts = new Array<number>(BANDS + 1).fill(0);
  const hundredths = (points: number): number => Math.round(points * 100);
  for (const score of scores) {
    counts[score >= maxScore ? BANDS : Math.floor((BANDS * hundredths(score)) / hundredths(maxScore))]++;
  }
  return counts;
}
