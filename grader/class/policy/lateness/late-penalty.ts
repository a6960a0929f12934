import type { DateTime } from "luxon";
import { roundScore } from "../../../model/scoring/rounding.js";
import { counted } from "../../../util/text/counted.js";
import { adjusted } from "../../../model/scoring/adjustments.js";
import type { SubmissionResult } from "../../../model/result.js";
import type { LateRule } from "../course/schema.js";

/** How late work was. Days follow the calendar of the deadline's zone, so one may have 23 or 25 hours. */
export interface Lateness {
  minutes: number;
  days: number;
}

/** Undefined for work that is on time. The whole of the deadline's minute is on time: 23:59:40 meets 23:59. */
export function latenessOf(submitted: DateTime, due: DateTime): Lateness | undefined {
  const minute = submitted.setZone(due.zone).startOf("minute");
  const dueMinute = due.startOf("minute");
  const minutes = minute.diff(dueMinute, "minutes").minutes;
  return minutes > 0 ? { minutes, days: minute.diff(dueMinute, "days").days } : undefined;
}

/** None within the rule's grace period. */
export function startedDays({ minutes, days }: Lateness, rule: LateRule | undefined): number {
  return minutes <= (rule?.graceMinutes ?? 0) ? 0 : Math.ceil(days);
}

/** Takes off what lateness costs beyond the grace days that are spent on it. With no rule it only notes the lateness. */
export function withLatePenalty<Result extends SubmissionResult>(
  result: Result,
  lateness: Lateness | undefined,
  rule: LateRule | undefined,
  graceDays = 0,
): Result {
  if (!lateness || result.score === null || result.status !== "graded") return result;
  const covered = graceDays > 0 ? `, less ${counted(graceDays, "grace day")}` : "";
  const fact = `Handed in ${describeLateness(lateness)} late${covered}`;
  const days = lateness.days - graceDays;
  if (days <= 0) return { ...result, notes: [...result.notes, `${fact}, which costs no points.`] };
  if (!rule) return { ...result, notes: [...result.notes, `${fact}.`] };
  if (lateness.minutes <= rule.graceMinutes) {
    return { ...result, notes: [...result.notes, `${fact}, which is within the grace period.`] };
  }
  if (rule.zeroAfterDays !== undefined && days > rule.zeroAfterDays) {
    return adjusted(result, "late", 0, `${fact}, and work earns nothing after ${counted(rule.zeroAfterDays, "day")}`);
  }
  const periods = { day: days, hour: Math.max(1, lateness.minutes / 60 - 24 * graceDays), once: 1 }[rule.per];
  const percent = Math.min(rule.maxPercent, Math.ceil(periods) * rule.percent);
  const cost = ((rule.of === "score" ? result.score : result.maxScore) * percent) / 100;
  return adjusted(
    result,
    "late",
    result.score - cost,
    `${fact}, which costs ${roundScore(percent)}% of the ${rule.of}`,
  );
}

export function describeLateRule({ percent, per, of, graceMinutes, maxPercent, zeroAfterDays }: LateRule): string {
  const clauses = [
    `Late work loses ${percent}% of the ${of}${per === "once" ? "" : ` for each started ${per}`}`,
    maxPercent < 100 && `up to ${maxPercent}%`,
    graceMinutes > 0 && `after a grace period of ${counted(graceMinutes, "minute")}`,
    zeroAfterDays !== undefined && `and earns nothing after ${counted(zeroAfterDays, "day")}`,
  ];
  return `${clauses.filter(Boolean).join(", ")}.`;
}

function describeLateness({ minutes, days }: Lateness): string {
  if (Number.isInteger(days)) return counted(days, "day");
  const whole = Math.round(minutes);
  const amounts = { day: Math.floor(whole / 1440), hour: Math.floor(whole / 60) % 24, minute: whole % 60 };
  const pieces = Object.entries(amounts).filter(([, amount]) => amount > 0);
  return pieces.map(([unit, amount]) => counted(amount, unit)).join(" ") || "under a minute";
}
