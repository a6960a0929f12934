import type { Adjustment, SubmissionResult } from "../result.js";
import { roundScore } from "./rounding.js";

/** Moves the total to `score`. */
export function adjusted<Result extends SubmissionResult>(
  result: Result,
  kind: Adjustment["kind"],
  score: number,
  reason: string,
): Result {
  const points = roundScore(roundScore(Math.max(0, score)) - (result.score ?? 0));
  return withAdjustment(result, { kind, points, reason });
}

/** The reason goes into the notes too, so that every output explains its total. */
export function withAdjustment<Result extends SubmissionResult>(result: Result, adjustment: Adjustment): Result {
  return {
    ...result,
    score: roundScore((result.score ?? 0) + adjustment.points),
    notes: [...result.notes, noteOf(adjustment)],
    adjustments: [...(result.adjustments ?? []), adjustment],
  };
}

export function noteOf({ points, reason }: Adjustment): string {
  return points === 0 ? `${reason}.` : `${reason}: ${points > 0 ? "+" : ""}${points} points.`;
}

/** The notes, without those that explain an adjustment. */
export function plainNotes({ adjustments = [], notes }: SubmissionResult): string[] {
  return notes.filter((note) => !adjustments.some(({ reason }) => note.startsWith(reason)));
}
