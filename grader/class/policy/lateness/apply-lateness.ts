import { counted } from "../../../util/text/counted.js";
import type { Settings } from "../course/course.js";
import type { Marks } from "../marks/merge-marks.js";
import type { StudentResult } from "../student-result.js";
import type { HandInTiming } from "./class-deadline.js";
import { startedDays, withLatePenalty } from "./late-penalty.js";

export const HOW_TO_SUPPLY =
  'Fill in "days late" in a marks sheet, or give the times under "submissionTimes" or "submitted" in the course file.';

/** Spends what it can of `graceBalance` on the lateness, and takes off what the rest costs. */
export function withLateness(
  onTime: StudentResult,
  { late: rule, maxGraceDays = Infinity }: Settings,
  when: HandInTiming,
  { daysLate: days, override }: Pick<Marks, "daysLate" | "override">,
  graceBalance: number,
): StudentResult {
  const lateness = days === undefined ? when.lateness : days > 0 ? { days, minutes: days * 24 * 60 } : undefined;
  const { extendedTo } = when;
  const extension = extendedTo ? [`The deadline was extended to ${extendedTo}.`] : [];
  const result = { ...onTime, ...(extendedTo && { extendedTo }), notes: [...onTime.notes, ...extension] };
  if (lateness === undefined) return result;
  if (lateness === "unknown") return { ...result, late: "unknown" };
  if (lateness === "marked") {
    const flag = `Marked late, but the download does not say how late, so nothing is taken off. ${HOW_TO_SUPPLY}`;
    const flags = rule && override === undefined ? [flag] : [];
    return { ...result, late: "late, by an unknown time", flags: [...result.flags, ...flags] };
  }
  const daysLate = startedDays(lateness, rule);
  const maySpend = result.status === "graded" && override === undefined;
  const used = maySpend ? Math.min(daysLate, graceBalance, maxGraceDays) : 0;
  const late: StudentResult = {
    ...result,
    late: "late",
    ...(daysLate > 0 && { daysLate }),
    ...(used > 0 && { grace: { used, left: graceBalance - used } }),
  };
  return withLatePenalty(late, lateness, rule, used);
}

/** Markers often copy the platform's count, which starts from the class's deadline. */
export function cancelsExtension(
  { extendedTo, lateness }: HandInTiming,
  { daysLate = 0, override }: Marks,
): string | undefined {
  const byTheTime = typeof lateness === "object" ? Math.ceil(lateness.days) : 0;
  if (extendedTo === undefined || override !== undefined || daysLate <= byTheTime) return undefined;
  return (
    `A marks sheet says ${counted(daysLate, "day")} late, which counts in full and so cancels the extension to ` +
    `${extendedTo}. Count the days from that time, or clear the cell.`
  );
}
