// A folder may hold several downloads: one for each section, or a class's and its resubmissions. A student can make a
// zip that looks like a download too, so what an entry holds is never enough: its name and its neighbours decide.
import type { Assignment } from "../../model/assignment/schema.js";
import { asFolder } from "./archives/open-archive.js";
import { guessIfClass } from "./detect-class.js";
import { stemOf, type Item } from "./item.js";
import { platformOf } from "./layouts/detect-platform.js";
import {
  assignmentNames,
  isClassName,
  isDocument,
  isDownloadName,
  isNamedAfterAssignment,
  isProjectPart,
  isResubmissionName,
  isSupportFile,
  isSystemFile,
} from "./name-patterns.js";

export interface Sections {
  /** Each with its entries. */
  sections: Map<Item, Item[]>;
  /** Entries that are read as one student's, though they hold what looks like a download. */
  lookalikes: Item[];
}

interface Candidate {
  entry: Item;
  entries: Item[];
  hasPlatform: boolean;
  /** It holds the work of more than one student. */
  isClass: boolean;
  /** It could be a list of students, if only of one. */
  mayBeClass: boolean;
}

/** In a folder with more entries than this, only one that is named like a download is opened to see. */
const MAX_SECTIONS = 12;

export async function findSections(entries: Item[], assignment: Assignment): Promise<Sections> {
  const possible = entries.filter((entry) => !isSystemFile(entry) && !isSupportFile(entry) && !isDocument(entry));
  const opened = possible.length > MAX_SECTIONS ? possible.filter(isDownloadName).slice(0, MAX_SECTIONS) : possible;
  const candidates: Candidate[] = [];
  // Whatever cannot be read is reported against its own name, when its turn comes to be graded.
  for (const entry of opened) candidates.push(...(await inspect(entry, assignment).catch(() => [])));

  const classes = candidates.filter(({ isClass }) => isClass);
  const isCompanion = ({ entry, mayBeClass, hasPlatform }: Candidate): boolean =>
    (mayBeClass && isDownloadName(entry) && isResubmissionName(entry.name)) ||
    (hasPlatform && classes.some((other) => isDownloadName(entry) || entry.name.startsWith(stemOf(other.entry))));
  const downloads = candidates.filter((one) => one.isClass || isCompanion(one));
  // Staff may have put one emailed file beside a platform's download.
  const students = possible.length - downloads.length;
  const sections = downloads.filter(
    ({ entry, hasPlatform }) => isDownloadName(entry) || students <= Number(hasPlatform),
  );
  const isBesideDownload = sections.some(({ hasPlatform }) => hasPlatform);
  const lookalikes = candidates.filter(
    (one) => !sections.includes(one) && one.hasPlatform && (one.isClass || isBesideDownload),
  );
  return {
    sections: new Map(sections.map((one) => [one.entry, one.entries])),
    lookalikes: lookalikes.map(({ entry }) => entry),
  };
}

async function inspect(entry: Item, assignment: Assignment): Promise<Candidate[]> {
  const entries = await entriesIn(entry);
  const usable = entries.filter((item) => !isSystemFile(item));
  if (usable.length === 0) return [];
  const platform = platformOf(usable);
  if (platform) {
    const ids = new Set(platform.findAttempts(usable).attempts.map(({ details }) => details.id));
    return [{ entry, entries, hasPlatform: true, isClass: ids.size > 1, mayBeClass: true }];
  }
  const { isClass, isUncertain } = await guessIfClass(usable, assignment);
  const isOwnWork = (item: Item): boolean =>
    isProjectPart(item) || isNamedAfterAssignment(item, assignmentNames(assignment));
  const mayBeClass = /submissions|resubs/i.test(entry.name) && !usable.some(isOwnWork);
  return [
    { entry, entries, hasPlatform: false, isClass: isClass && (isDownloadName(entry) || !isUncertain), mayBeClass },
  ];
}

/** Goes through a folder that only wraps the download, as zipping a folder makes. */
async function entriesIn(entry: Item): Promise<Item[]> {
  const entries = (await asFolder(entry))?.children() ?? [];
  const [only, ...others] = entries.filter((item) => !isSystemFile(item));
  if (only === undefined || others.length > 0 || platformOf([only])) return entries;
  const inner = (await asFolder(only))?.children();
  return inner && (platformOf(inner) || isClassName(only.name) || stemOf(only) === stemOf(entry)) ? inner : entries;
}
