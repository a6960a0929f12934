import type { Assignment } from "../../model/assignment/schema.js";
import { compareText } from "../../util/lists/compare-text.js";
import { UserError } from "../../util/user-error.js";
import { platformOfClass, type OpenHandIn, type Platform } from "../record/hand-in.js";
import { BadArchive } from "./archives/bad-archive.js";
import { asFolder, openDownloadArchive } from "./archives/open-archive.js";
import { guessIfClass, type ClassGuess } from "./detect-class.js";
import { openPath } from "./disk.js";
import { isArchive, stemOf, type Item } from "./item.js";
import { platformOf } from "./layouts/detect-platform.js";
import { sortedGroups } from "./layouts/layout.js";
import {
  assignmentNames,
  isClassName,
  isNamedAfterAssignment,
  isProjectConfig,
  isProjectPart,
  isSupportFile,
  isSystemFile,
} from "./name-patterns.js";
import { readContents } from "./read-submission.js";
import { findSections } from "./sections.js";
import { splitClass, type ClassContents } from "./split-class.js";

export interface Download extends ClassContents {
  platform: Platform;
  /** False for one student's file, folder or zip. */
  wholeClass: boolean;
  /** It could as well have been the other of the two, and staff did not say which it is. */
  isCloseCall?: boolean;
}

/** What staff say a path is, when rollcall would guess wrongly. */
export type Shape = "one" | "class";

/** How many folders and zips may be wrapped around a class. */
const MAX_OUTER_FOLDERS = 5;

/** Finds out what is at the path that `grade` was given, and whose work it holds. */
export async function openDownload(given: string, assignment: Assignment, shape?: Shape): Promise<Download> {
  const top = openPath(given);
  try {
    const folder = isArchive(top) ? await openDownloadArchive(top) : top;
    if (folder.kind === "file" && shape === "class") {
      throw new UserError(`${given} is a single file, so it cannot be a class. Name a folder or a zip.`);
    }
    if (folder.kind === "file" || shape === "one") return oneSubmission(given, top, stemOf(top));
    return await lookInside(given, top, folder.children(), assignment, shape);
  } catch (error) {
    if (!(error instanceof BadArchive)) throw error;
    throw new UserError(`Cannot read ${given}: ${error.message}. Download it again, or unpack it and name the folder.`);
  }
}

/** Goes down through folders and zips that hold one thing each, until it meets a class or one student's files. */
async function lookInside(
  given: string,
  top: Item,
  topEntries: Item[],
  assignment: Assignment,
  shape?: Shape,
): Promise<Download> {
  const path = [top];
  const outerEntries: Item[] = [];
  let entries = topEntries;
  let isCloseCall = false;
  for (;;) {
    const usable = entries.filter((entry) => !isSystemFile(entry));
    const [only, ...others] = usable.filter((entry) => !isSupportFile(entry));
    if (platformOf(usable)) return wholeClass([...outerEntries, ...entries], assignment);
    if (others.length > 0) {
      const { isClass, isUncertain } = await guessIfClassOrSections(usable, assignment);
      isCloseCall = isUncertain && shape === undefined;
      if (!isClass && !(isUncertain && shape === "class")) break;
      return { ...(await wholeClass([...outerEntries, ...entries], assignment)), isCloseCall };
    }
    if (only === undefined) break;
    const inner = path.length > MAX_OUTER_FOLDERS ? undefined : await asFolder(only);
    // Beside a package.json, a folder is a part of a project and not a student.
    if (!usable.some(isProjectConfig)) path.push(only);
    if (!inner) break;
    outerEntries.push(...entries.filter((entry) => entry !== only));
    entries = inner.children();
  }
  if (shape === "class") return wholeClass(topEntries, assignment);
  return { ...oneSubmission(given, top, idOf(path, assignment)), isCloseCall };
}

/** A folder is a class too if one of its entries is. */
async function guessIfClassOrSections(entries: Item[], assignment: Assignment): Promise<ClassGuess> {
  const { sections } = await findSections(entries, assignment);
  return sections.size > 0 ? { isClass: true, isUncertain: false } : guessIfClass(entries, assignment);
}

/** In `class/s017/src` the student is s017, and in `s017.zip` it is s017 whatever the folders inside are called. */
function idOf(path: Item[], assignment: Assignment): string {
  const titles = assignmentNames(assignment);
  const [named = path[0], inner] = path.filter(
    (item) => !isClassName(item.name) && !isProjectPart(item) && !isNamedAfterAssignment(item, titles),
  );
  const isClassOfOne = named === path[0] && named.kind === "folder" && inner === path[1] && inner !== undefined;
  return stemOf(isClassOfOne && (inner.kind === "folder" || isArchive(inner)) ? inner : named);
}

function oneSubmission(given: string, top: Item, id: string): Download {
  const handIn = { id, platform: "folder" as const, attempts: 1, entries: [top.name], notes: [], flags: [] };
  return { platform: "folder", wholeClass: false, handIns: [{ handIn, read: () => readContents(given) }], skipped: [] };
}

async function wholeClass(entries: Item[], assignment: Assignment): Promise<Download> {
  const { handIns, skipped } = await splitClass(entries, assignment);
  return {
    platform: platformOfClass(handIns.map(({ handIn }) => handIn)),
    wholeClass: true,
    handIns: withUniqueIds(handIns),
    skipped: skipped.sort((a, b) => compareText(a.entry, b.entry)),
  };
}

/** Two sections, or a Moodle group and a participant, can use one id. Neither may lose its grade to the other. */
function withUniqueIds(handIns: OpenHandIn[]): OpenHandIn[] {
  const taken = new Set(handIns.map(({ handIn }) => handIn.id));
  return sortedGroups(handIns, ({ handIn }) => handIn.id).flatMap((namesakes) => {
    if (namesakes.length === 1) return namesakes;
    return namesakes.map(({ handIn, ...rest }, index) => {
      let { id } = handIn;
      for (let number = 2; index > 0 && taken.has(id); number++) id = `${handIn.id} (${number})`;
      taken.add(id);
      const doubt = `${namesakes.length} submissions have the id ${handIn.id}. Check whose each one is.`;
      return { handIn: { ...handIn, id, doubts: [...(handIn.doubts ?? []), doubt] }, ...rest };
    });
  });
}
