import { renamed } from "../item.js";
import { parseAll, sortedGroups, type Layout } from "./layout.js";

export interface BrightspaceName {
  userId: string;
  name: string;
  /** The OrgDefinedId, which only some sites write. */
  sid?: string;
  /** As the download writes it. */
  time: string;
  /** The student's own name for the file, when the download has no folders. */
  file?: string;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

const TIME = String.raw`(?:(?!- ).)*?\d{4},?\s\d{1,2}[:_]?\d\d(?:\s?[ap]\.?m\.?)?`;
const ENTRY = new RegExp(String.raw`^(\d+)-\d+ - (.+?)( ?)- (${TIME})(?: - (.+))?$`, "is");

/**
 * Reads `<userId>-<folderId> - <Full Name> - <time>[ - <file>]`,
 * or `<userId>-<folderId> - <OrgDefinedId> - <Full Name>- <time> - <file>`.
 */
export function parseBrightspaceName(entry: string): BrightspaceName | undefined {
  const match = ENTRY.exec(entry);
  if (!match) return undefined;
  const [, userId, who, space, time, file] = match;
  const [, sid, name = who] = (space === "" && /^(\S+) - (.+)$/s.exec(who)) || [];
  return { userId, name, ...(sid && { sid }), time, ...(file && { file }) };
}

/** Turns `Oct 9, 2025 1105 AM` or `9 October 2025 2305` into ISO 8601. Months in other languages are not guessed. */
export function parseBrightspaceTime(time: string): string | undefined {
  const match = /^(.+?),?\s(\d{4}),?\s(\d{1,2})[:_]?(\d\d)\s?(?:([ap])\.?m\.?)?$/i.exec(time);
  if (!match) return undefined;
  const [, date, year, hours, minutes, half] = match;
  const month = MONTHS.indexOf(/\p{L}{3}/u.exec(date)?.[0].toLowerCase() ?? "") + 1;
  const day = /\d{1,2}/.exec(date)?.[0];
  if (month === 0 || day === undefined) return undefined;
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  const two = (value: string | number): string => String(value).padStart(2, "0");
  return `${year}-${two(month)}-${two(day)}T${two(hour)}:${minutes}:00`;
}

export const brightspace: Layout = {
  platform: "brightspace",

  countOwn: (entries) => parseAll(entries, parseBrightspaceName).length,

  findAttempts(entries) {
    const groups = sortedGroups(parseAll(entries, parseBrightspaceName), ({ userId, time }) => `${userId} ${time}`);
    return {
      attempts: groups.map((parts) => {
        const [{ userId, name, sid, time }] = parts;
        const submittedAt = parseBrightspaceTime(time);
        return {
          details: { id: userId, userId, name, ...(sid && { sid }), ...(submittedAt && { submittedAt }) },
          entries: parts.map(({ item }) => item),
          items: parts.map(({ item, file }) => (file === undefined ? item : renamed(item, file))),
        };
      }),
    };
  },
};
