import type { Assignment } from "../../model/assignment/schema.js";
import { isIgnored } from "../../model/file-kinds.js";
import type { OpenHandIn, SkippedEntry } from "../record/hand-in.js";
import { isZip, type FolderItem, type Item } from "./item.js";
import { latestAttempts } from "./latest-attempts.js";
import { blackboard } from "./layouts/blackboard.js";
import { brightspace } from "./layouts/brightspace.js";
import { canvas } from "./layouts/canvas.js";
import { gradescope } from "./layouts/gradescope.js";
import type { Layout } from "./layouts/layout.js";
import { moodle } from "./layouts/moodle.js";
import { plain } from "./layouts/plain.js";
import { guessIfClass } from "./detect-class.js";
import {
  isDocument,
  isSupportFile,
  isProjectPart,
  isClassName,
  isNamedAfterAssignment,
  namePattern,
  assignmentNames,
} from "./name-patterns.js";
import { BadZip } from "./zip-entry.js";
import { openDownloadZip } from "./zip.js";

export interface ClassContents {
  handIns: OpenHandIn[];
  skipped: SkippedEntry[];
}

/** Canvas comes last, since its names are the least distinctive. */
const PLATFORMS = [moodle, blackboard, brightspace, canvas];
/** A folder with no more entries than this may hold one download for each section. */
export const MAX_SECTIONS = 12;
const UNKNOWN_STUDENT = "The download does not say which student this belongs to.";

export function platformOf(entries: Item[]): Layout | undefined {
  if (gradescope.recognises(entries)) return gradescope;
  const distinctive = entries.filter((entry) => !isSystemFile(entry) && !isSupportFile(entry));
  const evidence = distinctive.length > 0 ? distinctive : entries;
  return evidence.length > 0 ? PLATFORMS.find((layout) => layout.recognises(evidence)) : undefined;
}

/** What systems and tools leave behind. */
export function isSystemFile({ name }: Item): boolean {
  return !name.includes("/") && isIgnored(name);
}

/** A folder, or a zip opened as one. A damaged zip is neither. */
export async function asFolder(item: Item): Promise<FolderItem | undefined> {
  if (item.kind === "folder") return item;
  try {
    return isZip(item) ? await openDownloadZip(item) : undefined;
  } catch (error) {
    if (error instanceof BadZip) return undefined;
    throw error;
  }
}

/** Gives every entry of a class's folder to a student, or says why it is skipped. */
export async function splitClass(entries: Item[], assignment: Assignment): Promise<ClassContents> {
  const usable = entries.filter((entry) => !isSystemFile(entry));
  const platform = platformOf(usable);
  const { attempts, unused = [] } = platform?.findAttempts(usable, assignment) ?? { attempts: [] };
  const claimed = new Set([...attempts.flatMap((attempt) => attempt.entries), ...unused.map(({ item }) => item)]);
  const parts: ClassContents[] = platform ? [latestAttempts(attempts, platform)] : [];

  const skipped = unused.map(({ item, reason }) => ({ entry: item.name, reason }));
  const isStray = platform ? isDocument : strayDocumentTest(usable, assignment);
  const students: Item[] = [];
  for (const entry of entries.filter((item) => !claimed.has(item))) {
    const reason = reasonToSkip(entry, isStray);
    const section = reason || usable.length > MAX_SECTIONS ? undefined : await sectionIn(entry, assignment);
    if (reason) skipped.push({ entry: entry.name, reason });
    else if (section) parts.push(await splitClass(section, assignment));
    else students.push(entry);
  }

  const loose = latestAttempts(plain.findAttempts(students, assignment).attempts, plain);
  if (platform) for (const { handIn } of loose.handIns) handIn.flags.push(UNKNOWN_STUDENT);
  parts.push(loose, { handIns: [], skipped });
  return { handIns: parts.flatMap((part) => part.handIns), skipped: parts.flatMap((part) => part.skipped) };
}

/** The entries of a class within the class: one section's download, say, or a folder called `submissions`. */
export async function sectionIn(entry: Item, assignment: Assignment): Promise<Item[] | undefined> {
  try {
    const entries = (await asFolder(entry))?.children() ?? [];
    const usable = entries.filter((item) => !isSystemFile(item));
    const platform = platformOf(usable);
    if (platform) return holdsSeveral(platform, usable, assignment) ? entries : undefined;
    if (usable.length === 1 && platformOf((await asFolder(usable[0]))?.children() ?? [])) {
      return await sectionIn(usable[0], assignment);
    }
    return isClassName(entry.name) && (await guessIfClass(usable, assignment)).isClass ? entries : undefined;
  } catch {
    // Whatever cannot be read is reported against its own name, when its turn comes to be graded.
    return undefined;
  }
}

function holdsSeveral(platform: Layout, entries: Item[], assignment: Assignment): boolean {
  const { attempts } = platform.findAttempts(entries, assignment);
  return attempts.some(({ details }) => details.id !== attempts[0].details.id);
}

/** A student may hand in nothing but a document, so one is a stray only if its name is unlike a student's. */
function strayDocumentTest(entries: Item[], assignment: Assignment): (entry: Item) => boolean {
  const titles = [...assignmentNames(assignment), assignment.title];
  const patterns = entries.filter((entry) => !isDocument(entry) && !isSupportFile(entry)).map(namePattern);
  const [usual] = patterns;
  const areAllAlike = patterns.length >= 3 && patterns.every((pattern) => pattern === usual);
  return (entry) => {
    if (!isDocument(entry) || patterns.includes(namePattern(entry))) return false;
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
