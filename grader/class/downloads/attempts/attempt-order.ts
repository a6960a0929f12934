import { compareText } from "../../../util/lists/compare-text.js";
import { timeOf } from "../../record/hand-in.js";
import type { FoundAttempt } from "../layouts/layout.js";

/** The latest first. Where the download does not say, this is a guess, and `isSurelyLater` is false. */
export function inOrder(attempts: FoundAttempt[]): FoundAttempt[] {
  const hasAllTimes = attempts.every(hasTime);
  return attempts.toSorted(
    (a, b) =>
      (hasAllTimes ? rankOf(b) - rankOf(a) : 0) ||
      Number(b.isResubmission) - Number(a.isResubmission) ||
      compareText(b.section, a.section) ||
      rankOf(b) - rankOf(a) ||
      compareText(placeOf(b), placeOf(a)),
  );
}

export function isSurelyLater(a: FoundAttempt, b: FoundAttempt): boolean {
  return rankOf(a) > rankOf(b) || (a.isResubmission && !b.isResubmission);
}

export function hasTime(attempt: FoundAttempt): boolean {
  return !Number.isNaN(rankOf(attempt));
}

/** One file, which may have been handed in together with others. */
export function isUpload({ uploadNumber }: FoundAttempt): boolean {
  return uploadNumber !== undefined;
}

/** One attempt may be in two downloads, and single uploads are not counted apart. */
export function countAttempts(attempts: FoundAttempt[]): number {
  return new Set(attempts.map((one) => (isUpload(one) ? one.section : (one.details.submittedAt ?? placeOf(one))))).size;
}

/** Its path in the download, for messages. */
export function placeOf({ section, entries }: FoundAttempt): string {
  return [section, entries[0]?.name].filter(Boolean).join("/");
}

function rankOf({ uploadNumber, details }: FoundAttempt): number {
  return uploadNumber ?? timeOf(details);
}
