import type { CriterionResult, SubmissionResult } from "../../model/result.js";
import { roundScore } from "../../model/scoring/rounding.js";

/** A change to the total. The criteria's scores and the adjustments' points add up to the score. */
export interface Adjustment {
  kind: "must-pass" | "late" | "override";
  points: number;
  reason: string;
}

export interface AdjustedResult extends SubmissionResult {
  adjustments?: Adjustment[];
  /** `marked`: a person gave this score. */
  criteria: (CriterionResult & { marked?: boolean })[];
}

/** Moves the total to `score`. The reason goes into the notes too, so that every output explains its total. */
export function adjusted<Result extends AdjustedResult>(
  result: Result,
  kind: Adjustment["kind"],
  score: number,
  reason: string,
): Result {
  const rounded = roundScore(Math.max(0, score));
  const points = roundScore(rounded - (result.score ?? 0));
  return {
    ...result,
    score: rounded,
    notes: [...result.notes, points === 0 ? `${reason}.` : `${reason}: ${points > 0 ? "+" : ""}${points} points.`],
    adjustments: [...(result.adjustments ?? []), { kind, points, reason }],
  };
}

/** The notes, without those that `adjusted` added. */
export function plainNotes({ adjustments = [], notes }: AdjustedResult): string[] {
  return notes.filter((note) => !adjustments.some(({ reason }) => note.startsWith(reason)));
}
