import { DateTime, IANAZone, type DurationLikeObject } from "luxon";
import { didYouMean } from "../../../util/text/nearest.js";
import { UserError } from "../../../util/user-error.js";

const WRITTEN_TIME =
  /^(?<date>\d{4}-\d\d?-\d\d?)(?:(?:T|,? +)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)? *(?<half>[ap]m\b)?)? *(?<zone>[a-z+-]\S*)?$/i;
const OFFSET = /^(?:UTC|GMT)?([+-]\d\d?)(?::?(\d\d))?$/i;

/**
 * Reads a time such as `2026-03-02 23:59`, which may end in a zone or an offset. A date alone means the end of that
 * day. What cannot be pinned to one instant is an error, never a guess.
 */
export function parseTime(text: string, courseZone: string | undefined): DateTime {
  const parts = WRITTEN_TIME.exec(withIsoDate(text.trim()))?.groups;
  if (!parts) throw new UserError(`"${text}" is not a time that can be read. Write it like 2026-03-02 23:59.`);
  const zoneName = parts.zone ?? courseZone;
  if (zoneName === undefined) {
    throw new UserError(
      `"${text}" has no time zone. Add a line such as "timeZone: ${localZone()}" at the top of the course file.`,
    );
  }
  const [year, month, day] = parts.date.split("-").map(Number);
  const clock = { hour: hourOf(parts), minute: Number(parts.minute ?? 59), second: Number(parts.second ?? 0) };
  const time = DateTime.fromObject({ year, month, day, ...clock }, { zone: zoneCalled(zoneName), locale: "en-US" });
  if (!time.isValid) throw new UserError(`"${text}" is not on the calendar. Write it as year-month-day hour:minute.`);
  if (time.hour !== clock.hour % 24 || time.minute !== clock.minute) {
    throw new UserError(`"${text}" does not exist in ${zoneName}: the clocks go forward then. Choose another time.`);
  }
  const readings = time.getPossibleOffsets();
  if (readings.length > 1) {
    const offsets = readings.map((reading) => reading.toFormat("ZZ")).join(" or ");
    throw new UserError(`"${text}" comes twice in ${zoneName}: the clocks go back then. End it with ${offsets}.`);
  }
  return time;
}

/** Reads extra time such as `2 days`. Anything else gives undefined. */
export function parseExtraTime(text: string): DurationLikeObject | undefined {
  const match = /^\+? *(\d{1,4}(?:\.\d+)?) *(week|day|hour|minute)s?$/i.exec(text.trim());
  return match ? { [`${match[2].toLowerCase()}s`]: Number(match[1]) } : undefined;
}

/** The zone as luxon names it. Abbreviations are refused: CST and IST each stand for several zones. */
export function zoneCalled(name: string): string {
  if (/^(Z|UTC|GMT)$/i.test(name)) return "UTC";
  const offset = OFFSET.exec(name);
  if (offset) return `UTC${offset[1]}:${offset[2] ?? "00"}`;
  if (name.includes("/") && IANAZone.isValidZone(name)) return name;
  const suggestion = didYouMean(name.replaceAll(" ", "_"), Intl.supportedValuesOf("timeZone"));
  throw new UserError(
    `"${name}" is not a time zone's full name.${name.length > 4 ? suggestion : ""} ` +
      "Name a region and city, such as America/Chicago.",
  );
}

/** A time with its weekday and zone, so that a slip in either is noticed. */
export function describeTime(time: DateTime): string {
  const zone = time.zone.type === "iana" ? `${time.zoneName} (UTC${time.toFormat("ZZ")})` : time.zoneName;
  return `${time.toFormat(`ccc d LLL yyyy, HH:mm${time.second > 0 ? ":ss" : ""}`, { locale: "en-US" })} ${zone}`;
}

/** Rewrites a leading date whose order is beyond doubt, such as 2 Mar 2026. 03/02/2026 is not one. */
function withIsoDate(text: string): string {
  return text.replace(/^(\d{4}\/\d+\/\d+|\d+ [a-z]+ \d{4}|[a-z]+ \d+,? \d{4})/i, (date) => {
    const readings = ["y/M/d", "d LLL y", "d LLLL y", "LLL d y", "LLLL d y"].map((format) =>
      DateTime.fromFormat(date.replace(",", ""), format, { locale: "en-US", zone: "UTC" }),
    );
    return readings.find(({ isValid }) => isValid)?.toISODate() ?? date;
  });
}

function hourOf({ hour = "23", half }: Record<string, string | undefined>): number {
  if (half === undefined || Number(hour) > 12) return Number(hour);
  return (Number(hour) % 12) + (half.toLowerCase() === "pm" ? 12 : 0);
}

function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
