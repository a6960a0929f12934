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
import { guessAt } from "./one-or-many.js";
import {
  isDocument,
  isPaperwork,
  isProjectPart,
  namesAClass,
  namesTheWork,
  patternOf,
  titlesOf,
} from "./telling-names.js";
import { BadZip } from "./zip-entry.js";
import { openDownloadZip } from "./zip.js";

export interface SortedClass {
  handIns: OpenHandIn[];
  skipped: SkippedEntry[];
}

/** Canvas comes last, since its names are the least distinctive. */
const PLATFORMS = [moodle, blackboard, brightspace, canvas];
/** A folder with no more entries than this may hold one download for each section. */
export const MOST_SECTIONS = 12;
const NAMES_NO_STUDENT = "The download does not say which student this belongs to.";

export function platformOf(entries: Item[]): Layout | undefined {
  if (gradescope.recognises(entries)) return gradescope;
  const telling = entries.filter((entry) => !isLitter(entry) && !isPaperwork(entry));
  const judged = telling.length > 0 ? telling : entries;
  return judged.length > 0 ? PLATFORMS.find((layout) => layout.recognises(judged)) : undefined;
}

/** What systems and tools leave behind. */
export function isLitter({ name }: Item): boolean {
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

/** Gives every entry of a class's folder to a student, or else a reason why it is nobody's. */
export async function sortClass(entries: Item[], assignment: Assignment): Promise<SortedClass> {
  const usable = entries.filter((entry) => !isLitter(entry));
  const platform = platformOf(usable);
  const { attempts, setAside = [] } = platform?.sort(usable, assignment) ?? { attempts: [] };
  const claimed = new Set([...attempts.flatMap((attempt) => attempt.entries), ...setAside.map(({ item }) => item)]);
  const parts: SortedClass[] = platform ? [latestAttempts(attempts, platform)] : [];

  const skipped = setAside.map(({ item, reason }) => ({ entry: item.name, reason }));
  const isStray = platform ? isDocument : strayDocumentTest(usable, assignment);
  const students: Item[] = [];
  for (const entry of entries.filter((item) => !claimed.has(item))) {
    const reason = whyNobodys(entry, isStray);
    const section = reason || usable.length > MOST_SECTIONS ? undefined : await sectionIn(entry, assignment);
    if (reason) skipped.push({ entry: entry.name, reason });
    else if (section) parts.push(await sortClass(section, assignment));
    else students.push(entry);
  }

  const loose = latestAttempts(plain.sort(students, assignment).attempts, plain);
  if (platform) for (const { handIn } of loose.handIns) handIn.flags.push(NAMES_NO_STUDENT);
  parts.push(loose, { handIns: [], skipped });
  return { handIns: parts.flatMap((part) => part.handIns), skipped: parts.flatMap((part) => part.skipped) };
}

/** The entries of a class within the class: one section's download, say, or a folder called `submissions`. */
export async function sectionIn(entry: Item, assignment: Assignment): Promise<Item[] | undefined> {
  try {
    const entries = (await asFolder(entry))?.children() ?? [];
    const usable = entries.filter((item) => !isLitter(item));
    const platform = platformOf(usable);
    if (platform) return holdsSeveral(platform, usable, assignment) ? entries : undefined;
    if (usable.length === 1 && platformOf((await asFolder(usable[0]))?.children() ?? [])) {
      return await sectionIn(usable[0], assignment);
    }
    return namesAClass(entry.name) && (await guessAt(usable, assignment)).isClass ? entries : undefined;
  } catch {
    // Whatever cannot be read is reported against its own name, when its turn comes to be graded.
    return undefined;
  }
}

function holdsSeveral(platform: Layout, entries: Item[], assignment: Assignment): boolean {
  const { attempts } = platform.sort(entries, assignment);
  return attempts.some(({ about }) => about.id !== attempts[0].about.id);
}

/** A student may hand in nothing but a document, so one is a stray only if its name is unlike a student's. */
function strayDocumentTest(entries: Item[], assignment: Assignment): (entry: Item) => boolean {
  const titles = [...titlesOf(assignment), assignment.title];
  const patterns = entries.filter((entry) => !isDocument(entry) && !isPaperwork(entry)).map(patternOf);
  const [usual] = patterns;
  const areAllAlike = patterns.length >= 3 && patterns.every((pattern) => pattern === usual);
  return (entry) => {
    if (!isDocument(entry) || patterns.includes(patternOf(entry))) return false;
    return areAllAlike || isProjectPart(entry) || namesTheWork(entry, titles);
  };
}

function whyNobodys(entry: Item, isStray: (entry: Item) => boolean): string | undefined {
  if (isLitter(entry)) return "a system or a tool left it there";
  if (entry.kind === "refused" && entry.name.includes("/")) return entry.reason;
  if (isPaperwork(entry)) return "it is not the kind of file that a student hands in";
  if (isStray(entry)) return "it is a document whose name is not a student's";
  return undefined;
}
