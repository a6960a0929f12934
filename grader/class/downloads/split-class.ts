import type { Assignment } from "../../model/assignment/schema.js";
import { groupBy } from "../../util/lists/group-by.js";
import type { OpenHandIn, SkippedEntry } from "../record/hand-in.js";
import { mergeAttempts, type MergedAttempts } from "./attempts/merge-attempts.js";
import { stemOf, type Item } from "./item.js";
import { platformOf } from "./layouts/detect-platform.js";
import { sortedGroups, type Attempt, type FoundAttempt, type Layout } from "./layouts/layout.js";
import { plain } from "./layouts/plain.js";
import {
  assignmentNames,
  isDocument,
  isNamedAfterAssignment,
  isProjectPart,
  isResubmissionName,
  isSupportFile,
  isSystemFile,
  namePattern,
} from "./name-patterns.js";
import { findSections } from "./sections.js";

export interface ClassContents {
  handIns: OpenHandIn[];
  skipped: SkippedEntry[];
}

const UNKNOWN_STUDENT = "The download does not say which student this belongs to.";

/** Gives every entry of a class's folder to a student, or says why it is skipped. */
export async function splitClass(entries: Item[], assignment: Assignment): Promise<ClassContents> {
  const { attempts, skipped } = await findAttempts(entries, assignment);
  const students: MergedAttempts[] = [];
  for (const own of byStudent(attempts)) students.push(await mergeAttempts(own, assignment));
  return {
    handIns: students.map(({ open }) => open),
    skipped: [...skipped, ...students.flatMap((one) => one.skipped)],
  };
}

async function findAttempts(
  entries: Item[],
  assignment: Assignment,
): Promise<{ attempts: FoundAttempt[]; skipped: SkippedEntry[] }> {
  const usable = entries.filter((entry) => !isSystemFile(entry));
  const platform = platformOf(usable);
  const { attempts: own = [], unused = [] } = platform?.findAttempts(usable) ?? {};
  const attempts = platform ? own.map((attempt) => foundBy(platform, attempt)) : [];
  const skipped = unused.map(({ item, reason }) => ({ entry: item.name, reason }));
  const claimed = new Set([...own.flatMap((attempt) => attempt.entries), ...unused.map(({ item }) => item)]);
  const rest = entries.filter((item) => !claimed.has(item));

  const { sections, lookalikes } = await findSections(rest, assignment);
  const isStray = platform ? isDocument : strayDocumentTest(usable, assignment);
  const students: Item[] = [];
  for (const entry of rest) {
    const [reason, section] = [reasonToSkip(entry, isStray), sections.get(entry)];
    if (reason) skipped.push({ entry: entry.name, reason });
    else if (!section) students.push(entry);
    else {
      const inner = await findAttempts(section, assignment);
      const place = { section: stemOf(entry), isResubmission: isResubmissionName(entry.name) };
      attempts.push(...inner.attempts.map((attempt) => ({ ...attempt, ...place })));
      skipped.push(...inner.skipped);
    }
  }

  const flags = attempts.some((attempt) => attempt.platform !== "folder") ? [UNKNOWN_STUDENT] : [];
  for (const attempt of plain.findAttempts(students).attempts) {
    const doubts = attempt.entries.filter((entry) => lookalikes.includes(entry)).map(lookalikeDoubt);
    attempts.push(foundBy(plain, { ...attempt, flags: [...(attempt.flags ?? []), ...flags], doubts }));
  }
  return { attempts, skipped };
}

function foundBy({ platform }: Pick<Layout, "platform">, attempt: Attempt): FoundAttempt {
  return { ...attempt, platform, section: "", isResubmission: false };
}

function lookalikeDoubt({ name }: Item): string {
  const advice = 'If it is one, put "submissions" or "resubmissions" in its name.';
  return `${name} was read as one student's work, but its files are named like a platform's download. ${advice}`;
}

/** Each student's attempts. Two who only share an id are kept apart. Staff's resubmissions join by id alone. */
function byStudent(attempts: FoundAttempt[]): FoundAttempt[][] {
  const isCollected = ({ platform, isResubmission }: FoundAttempt): boolean => platform === "folder" && isResubmission;
  const students = sortedGroups(
    attempts.filter((attempt) => !isCollected(attempt)),
    studentKey,
  );
  const byId = groupBy(students, ([{ details }]) => details.id);
  for (const [id, collected] of groupBy(attempts.filter(isCollected), ({ details }) => details.id)) {
    const [student, ...namesakes] = byId.get(id) ?? [];
    if (!student) students.push(collected);
    else if (namesakes.length === 0) student.push(...collected);
    else students.push(...collected.map((attempt) => [attempt]));
  }
  return students;
}

function studentKey({ platform, section, details: { id, name, email } }: FoundAttempt): string {
  // A folder's name means one student only in its own section. On Gradescope, students may type their own id.
  if (platform === "folder") return [id, 1, section === "" ? 1 : 0, section].join("\0");
  return [id, 0, platform, platform === "moodle" || platform === "canvas" ? name : email].join("\0");
}

/** A student may hand in nothing but a document, so one is a stray only if its name is unlike a student's. */
function strayDocumentTest(entries: Item[], assignment: Assignment): (entry: Item) => boolean {
  const titles = [...assignmentNames(assignment), assignment.title];
  const patterns = entries.filter((entry) => !isDocument(entry) && !isSupportFile(entry)).map(namePattern);
  const distinct = new Set(patterns);
  const areAllAlike = patterns.length >= 3 && distinct.size === 1;
  return (entry) => {
    if (!isDocument(entry) || distinct.has(namePattern(entry))) return false;
    return areAllAlike || isProjectPart(entry) || isNamedAfterAssignment(entry, titles);
  };
}

function reasonToSkip(entry: Item, isStray: (entry: Item) => boolean): string | undefined {
  if (isSystemFile(entry)) return "a system or a tool left it there";
  if (entry.kind === "refused" && entry.name.includes("/")) return entry.reason;
  if (isSupportFile(entry)) return "it is not the kind of file that a student hands in";
  if (isStray(entry)) return "it is a document whose name is not a student's";
  return undefined;
}
