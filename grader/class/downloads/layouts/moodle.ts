import { renamed } from "../item.js";
import { parseAll, sortedGroups, type Layout } from "./layout.js";

export interface MoodleName {
  name: string;
  userId: string;
  /** The student's own name for the file, when the download has no folders. */
  file?: string;
}

/** Reads `<Full Name>_<participantId>_assignsubmission_<plugin>[_[<file>]]`. */
export function parseMoodleName(entry: string): MoodleName | undefined {
  const match = /^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/s.exec(entry);
  return match ? { name: match[1], userId: match[2], ...(match[3] && { file: match[3] }) } : undefined;
}

export const moodle: Layout = {
  platform: "moodle",

  countOwn: (entries) => parseAll(entries, parseMoodleName).length,

  findAttempts(entries) {
    // A group's id is counted apart from the participants', so the name is part of the key.
    const students = sortedGroups(parseAll(entries, parseMoodleName), ({ userId, name }) => `${userId} ${name}`);
    return {
      attempts: students.map((parts) => ({
        details: { id: parts[0].userId, userId: parts[0].userId, name: parts[0].name },
        entries: parts.map(({ item }) => item),
        items: parts.flatMap(({ item, file }) => {
          if (file !== undefined) return [renamed(item, file)];
          return item.kind === "folder" && parts.length > 1 ? item.children() : [item];
        }),
      })),
    };
  },
};
