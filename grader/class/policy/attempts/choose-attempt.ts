// Which of a student's attempts counts.
import type { SubmissionResult } from "../../../model/result.js";
import type { ExaminedHandIn } from "../../record/record.js";
import type { AttemptRule } from "../course/schema.js";
import type { StudentResult } from "../student-result.js";

export interface ScoredAttempt {
  attempt: ExaminedHandIn;
  /** By the checks, after the attempt's own lateness. */
  result: StudentResult;
  /** It has a time, and that is within the deadline. */
  isSurelyOnTime: boolean;
  /** Other work under the time of the attempt before, as with a file that staff collected. */
  hasBorrowedTime: boolean;
  submittedAt?: string;
}

export interface Choice {
  scored: ScoredAttempt[];
  counted: ScoredAttempt;
  /** Where a share is earned back: the attempt that the counted one improves on. */
  base?: ScoredAttempt;
}

/** `scored` has the earliest first. One with nothing to grade counts only if all are so. */
export function chooseAttempt(scored: ScoredAttempt[], rule: AttemptRule): Choice {
  const usable = scored.filter(({ result }) => result.status !== "missing");
  if (rule === "latest" || usable.length < 2) return { scored, counted: usable.at(-1) ?? scored.at(-1)! };
  // The best is not known while the grader has failed on one.
  const failed = usable.find(({ result }) => result.score === null);
  if (failed) return { scored, counted: failed };
  if (rule === "best") return { scored, counted: bestOf(usable) };

  // Handing in again before the deadline is no resubmission.
  const base = usable.findLast(({ isSurelyOnTime }) => isSurelyOnTime) ?? usable[0];
  const counted = bestOf(usable.slice(usable.indexOf(base)));
  return { scored, counted, ...(counted !== base && { base }) };
}

/** Of equals, the one that spends the fewest grace days, and then the latest. */
function bestOf(scored: ScoredAttempt[]): ScoredAttempt {
  const spent = ({ result }: ScoredAttempt): number => result.grace?.used ?? 0;
  const scoreOf = ({ score }: SubmissionResult): number => score ?? 0;
  return scored.toReversed().sort((a, b) => scoreOf(b.result) - scoreOf(a.result) || spent(a) - spent(b))[0];
}
