import type { Assignment } from "../assignment/schema.js";
import { isIgnored } from "../submissions/file-kinds.js";
import type { OpenHandIn, SkippedEntry } from "./hand-in.js";
import { isZip, type FolderItem, type Item } from "./item.js";
import { latestAttempts } from "./latest-attempts.js";
import { blackboard } from "./layouts/blackboard.js";
import { brightspace } from "./layouts/brightspace.js";
import { canvas } from "./layouts/canvas.js";
import { gradescope } from "./layouts/gradescope.js";
import type { Layout } from "./layouts/layout.js";
import { moodle } from "./layouts/moodle.js";
import { plain } from "./layouts/plain.js";
import { isClass } from "./one-or-many.js";
import { isPaperwork, namesAClass } from "./telling-names.js";
import { BadZip } from "./zip-entry.js";
import { openDownloadZip } from "./zip.js";

export interface SortedClass {
  handIns: OpenHandIn[];
  skipped: SkippedEntry[];
}

/** Canvas comes last, since its names are the least distinctive. */
const PLATFORMS = [moodle, blackboard, brightspace, canvas];
/** A folder with no more entries than this may hold one download for each section. */
const MOST_SECTIONS = 12;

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
  const { attempts, setAside = [] } = (await platform?.sort(usable, assignment)) ?? { attempts: [] };
  const claimed = new Set([...attempts.flatMap((attempt) => attempt.entries), ...setAside.map(({ item }) => item)]);
  const parts: SortedClass[] = platform ? [latestAttempts(attempts, platform)] : [];

  const skipped = setAside.map(({ item, reason }) => ({ entry: item.name, reason }));
  const students: Item[] = [];
  for (const entry of entries.filter((item) => !claimed.has(item))) {
    const reason = whyNobodys(entry);
    const section = reason ? undefined : await sectionIn(entry, assignment, usable.length <= MOST_SECTIONS);
    if (reason) skipped.push({ entry: entry.name, reason });
    else if (section) parts.push(await sortClass(section, assignment));
    else students.push(entry);
  }

  const loose = latestAttempts((await plain.sort(students, assignment)).attempts, plain);
  if (platform) {
    for (const { handIn } of loose.handIns)
      handIn.flags.push("The download does not say which student this belongs to.");
  }
  parts.push(loose, { handIns: [], skipped });
  return { handIns: parts.flatMap((part) => part.handIns), skipped: parts.flatMap((part) => part.skipped) };
}

/** The entries of a class within the class: one section's download, say, or a folder called `submissions`. */
export async function sectionIn(entry: Item, assignment: Assignment, isOneOfFew: boolean): Promise<Item[] | undefined> {
  if (!isOneOfFew) return undefined;
  try {
    const entries = (await asFolder(entry))?.children() ?? [];
    const usable = entries.filter((item) => !isLitter(item));
    const platform = platformOf(usable);
    if (platform) return (await holdsSeveral(platform, usable, assignment)) ? entries : undefined;
    if (usable.length === 1 && platformOf((await asFolder(usable[0]))?.children() ?? [])) {
      return await sectionIn(usable[0], assignment, true);
    }
    return namesAClass(entry.name) && (await isClass(usable, assignment)) ? entries : undefined;
  } catch {
    // Whatever cannot be read is reported against its own name, when its turn comes to be graded.
    return undefined;
  }
}

async function holdsSeveral(platform: Layout, entries: Item[], assignment: Assignment): Promise<boolean> {
  const { attempts } = await platform.sort(entries, assignment);
  return attempts.some(({ about }) => about.id !== attempts[0].about.id);
}

function whyNobodys(entry: Item): string | undefined {
  if (isLitter(entry)) return "a system or a tool left it there";
  if (entry.kind === "refused" && entry.name.includes("/")) return entry.reason;
  if (isPaperwork(entry)) return "it is not the kind of file that a student hands in";
  return undefined;
}
