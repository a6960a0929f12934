// Tells one student's folder from a class's. When in doubt, it is a class: a student split in two shows in the
// table, while a classmate taken for a draft would go without a grade.
import type { Assignment, RequiredFile } from "../../model/assignment/schema.js";
import { decodeText } from "../../util/text/decode.js";
import { collectFiles } from "./collect-files.js";
import { isArchive, stemOf, textOf, type FileItem, type Item } from "./item.js";
import { isScript, moduleName, relativeImports } from "./relative-imports.js";
import { declaredNames, LEAST_SHARE, shareDeclared } from "./share-declared.js";
import { SUBMIT_MANIFEST } from "./submit-manifest.js";
import {
  isCode,
  isSupportFile,
  isProjectPart,
  isSourceFolder,
  isProjectConfig,
  isNamedAfterAssignment,
  namePattern,
  assignmentNames,
} from "./name-patterns.js";

export interface ClassGuess {
  isClass: boolean;
  /** The names leave room for the other answer. */
  isUncertain: boolean;
}

/** What a folder holds, apart from support files and the usual parts of a project. */
interface FolderSummary {
  /** It has a package.json or the like. */
  isProject: boolean;
  /** An entry is named as the program's location would be: `src`, the assignment, or one of its files. */
  hasProgramLocation: boolean;
  /** The program is in such an entry. */
  hasOwnProgram: boolean;
  /** The other entries that hold the program. */
  copies: Item[];
  /** Entries whose names could be students'. */
  possibleStudents: Item[];
}

/** More copies of the program than one student keeps side by side. */
const TOO_MANY_DRAFTS = 6;
const MOST_OF_A_FILE = 0.51;
const ONE_STUDENT: ClassGuess = { isClass: false, isUncertain: false };

/** Whether a folder with these entries holds several students' work. */
export async function guessIfClass(entries: Item[], assignment: Assignment): Promise<ClassGuess> {
  if (entries.some((item) => item.name === SUBMIT_MANIFEST || isWorkspaceTools(item))) return ONE_STUDENT;
  const titles = assignmentNames(assignment);
  const isProgramLocation = (item: Item): boolean =>
    isSourceFolder(item) || titles.some((title) => title.toLowerCase() === stemOf(item).toLowerCase());

  const candidates = await withoutImported(
    entries.filter((item) => !isSupportFile(item)),
    assignment,
  );
  const others = candidates.filter((item) => !isProgramLocation(item) && !isProjectPart(item));
  const withProgram = await entriesWithProgram(others, assignment);
  if (withProgram.size >= TOO_MANY_DRAFTS) return { isClass: true, isUncertain: false };
  if (areOneProgram(withProgram)) return ONE_STUDENT;

  const summary: FolderSummary = {
    isProject: entries.some(isProjectConfig),
    hasProgramLocation: candidates.some(isProgramLocation),
    hasOwnProgram: (await entriesWithProgram(entries.filter(isProgramLocation), assignment)).size > 0,
    copies: [...withProgram.keys()],
    possibleStudents: others.filter((item) => !isNamedAfterAssignment(item, titles)),
  };
  const isClass = showsSeveralStudents(summary);
  const programs = countNames(summary.copies) + Number(summary.hasOwnProgram);
  const studentFolders = summary.copies.filter((item) => !isCode(item) && summary.possibleStudents.includes(item));
  return { isClass, isUncertain: isClass ? others.length <= 3 && countNames(studentFolders) < 2 : programs >= 2 };
}

function showsSeveralStudents(summary: FolderSummary): boolean {
  const { isProject, hasProgramLocation, hasOwnProgram, copies, possibleStudents } = summary;
  const studentCopies = copies.filter((item) => possibleStudents.includes(item));
  if (isProject) return countNames(studentCopies) >= (hasOwnProgram ? 3 : 2);
  if (studentCopies.length > 0) {
    const handIns = possibleStudents.filter((item) => mayBeHandIn(item, studentCopies));
    return countNames(hasOwnProgram ? handIns : [...handIns, ...copies]) >= 2;
  }
  if (hasOwnProgram) return false;
  // Files that are named like drafts are one student's. Folders and zips may be numbered students'.
  if (copies.length > 0) return countNames(copies.filter((item) => !isCode(item))) >= 2;
  return countNames(possibleStudents) >= 2 && !hasProgramLocation;
}

/** A document that lies beside a program's file is its report, unless they are named alike: s01.ts and s02.pdf. */
function mayBeHandIn(item: Item, studentCopies: Item[]): boolean {
  if (item.kind === "folder" || isArchive(item) || isCode(item)) return true;
  return studentCopies.some((copy) => !isCode(copy) || namePattern(copy) === namePattern(item));
}

/** Loose files that each stand for another of the assignment's files, such as a renamed model and a renamed view. */
function areOneProgram(withProgram: Map<Item, RequiredFile[]>): boolean {
  const requiredFiles = [...withProgram.values()].flat();
  return (
    withProgram.size > 1 &&
    [...withProgram.keys()].every(isCode) &&
    new Set(requiredFiles).size === requiredFiles.length
  );
}

/** The copy of rollcall that `init` puts in every student's workspace. */
function isWorkspaceTools(item: Item): boolean {
  return (
    item.kind === "folder" && item.name === "rollcall" && item.children().some(({ name }) => name === "handout.json")
  );
}

function countNames(items: Item[]): number {
  return new Set(items.map(stemOf)).size;
}

/** What a neighbour imports is a part of that neighbour's program, unless a student has imported their classmates. */
async function withoutImported(items: Item[], assignment: Assignment): Promise<Item[]> {
  const scripts = items.flatMap((item) => (item.kind === "file" && isScript(item.name) ? [item] : []));
  const imported = new Set(scripts.flatMap(importsOf).map((name) => name.split("/")[0]));
  const helpers = items.filter(({ name }) => imported.has(moduleName(name)));
  // No two parts of one program each declare most of the same file.
  const held = [...(await entriesWithProgram(helpers, assignment, MOST_OF_A_FILE)).values()].flat();
  return new Set(held).size < held.length ? items : items.filter((item) => !helpers.includes(item));
}

/** The first few items that hold any of the required files, each with those that it holds: by name or by declarations. */
async function entriesWithProgram(
  items: Item[],
  assignment: Assignment,
  leastShare = LEAST_SHARE,
): Promise<Map<Item, RequiredFile[]>> {
  const found = new Map<Item, RequiredFile[]>();
  for (const item of items) {
    if (found.size === TOO_MANY_DRAFTS) break;
    const { files } = await collectFiles([item]).catch(() => ({ files: [] }));
    const declaring = files.map(({ path, bytes }) => ({ path, names: declaredNames(decodeText(bytes)) }));
    const requiredFiles = assignment.files.filter((required) =>
      declaring.some(({ path, names }) => hasName(path, required) || shareDeclared([names], required) >= leastShare),
    );
    if (requiredFiles.length > 0) found.set(item, requiredFiles);
  }
  return found;
}

function hasName(path: string, { name }: RequiredFile): boolean {
  return `/${path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`);
}

/** What cannot be read is reported when its turn comes to be graded. */
function importsOf(script: FileItem): string[] {
  try {
    return relativeImports(textOf(script));
  } catch {
    return [];
  }
}
