// Tells one student's folder from a class's. Where it is close, a class wins: a student split in two shows in the
// table, while a classmate taken for a draft would go without a grade.
import { declarationOf } from "../../model/assignment/required-names.js";
import type { Assignment, RequiredFile } from "../../model/assignment/schema.js";
import { decodeText } from "../../util/text/decode.js";
import type { SubmittedFile } from "../../model/file-types.js";
import { collectFiles } from "./collect-files.js";
import { isZip, stemOf, textOf, type Item } from "./item.js";
import { isScript, moduleName, relativeImports } from "./relative-imports.js";
import { SUBMIT_MANIFEST } from "./submit-manifest.js";
import {
  isCode,
  isPaperwork,
  isProjectPart,
  isSourceFolder,
  marksProject,
  namesTheWork,
  patternOf,
  titlesOf,
} from "./telling-names.js";

export interface Guess {
  isClass: boolean;
  /** The names leave room for the other answer. */
  isClose: boolean;
}

/** What a folder holds, apart from paperwork and the usual parts of a project. */
interface Survey {
  /** It has a package.json or the like. */
  isProject: boolean;
  /** An entry is named like the program's own place: `src`, the assignment, or one of its files. */
  namesHome: boolean;
  /** The program is in such an entry. */
  hasHome: boolean;
  /** The other entries that hold the program. */
  copies: Item[];
  /** Entries whose names could be students'. */
  strangers: Item[];
}

/** More copies of the program than one student keeps side by side. */
const TOO_MANY_DRAFTS = 6;
const SURELY_ONE: Guess = { isClass: false, isClose: false };

/** Whether a folder with these entries holds several students' work. */
export async function guessAt(entries: Item[], assignment: Assignment): Promise<Guess> {
  if (entries.some((item) => item.name === SUBMIT_MANIFEST || marksWorkspace(item))) return SURELY_ONE;
  const titles = titlesOf(assignment);
  const isHome = (item: Item): boolean =>
    isSourceFolder(item) || titles.some((title) => title.toLowerCase() === stemOf(item).toLowerCase());

  const candidates = withoutImported(entries.filter((item) => !isPaperwork(item)));
  const others = candidates.filter((item) => !isHome(item) && !isProjectPart(item));
  const held = await holdersOfProgram(others, assignment);
  if (held.size >= TOO_MANY_DRAFTS) return { isClass: true, isClose: false };
  if (areOneProgram(held)) return SURELY_ONE;

  const survey: Survey = {
    isProject: entries.some(marksProject),
    namesHome: candidates.some(isHome),
    hasHome: (await holdersOfProgram(entries.filter(isHome), assignment)).size > 0,
    copies: [...held.keys()],
    strangers: others.filter((item) => !namesTheWork(item, titles)),
  };
  const isClass = showsSeveralStudents(survey);
  const programs = countNames(survey.copies) + Number(survey.hasHome);
  const packedByStrangers = survey.copies.filter((item) => !isCode(item) && survey.strangers.includes(item));
  return { isClass, isClose: isClass ? others.length <= 3 && countNames(packedByStrangers) < 2 : programs >= 2 };
}

function showsSeveralStudents({ isProject, namesHome, hasHome, copies, strangers }: Survey): boolean {
  const rivals = copies.filter((item) => strangers.includes(item));
  if (isProject) return countNames(rivals) >= (hasHome ? 3 : 2);
  if (rivals.length > 0) {
    const handIns = strangers.filter((item) => mayBeHandIn(item, rivals));
    return countNames(hasHome ? handIns : [...handIns, ...copies]) >= 2;
  }
  if (hasHome) return false;
  // Files that are named like drafts are one student's. Folders and zips may be numbered students'.
  if (copies.length > 0) return countNames(copies.filter((item) => !isCode(item))) >= 2;
  return countNames(strangers) >= 2 && !namesHome;
}

/** A document that lies beside a program's file is its report, unless they are named alike: s01.ts and s02.pdf. */
function mayBeHandIn(item: Item, rivals: Item[]): boolean {
  if (item.kind === "folder" || isZip(item) || isCode(item)) return true;
  return rivals.some((rival) => !isCode(rival) || patternOf(rival) === patternOf(item));
}

/** Loose files that each play another of the assignment's files, such as a renamed model and a renamed view. */
function areOneProgram(held: Map<Item, RequiredFile[]>): boolean {
  const roles = [...held.values()].flat();
  return held.size > 1 && [...held.keys()].every(isCode) && new Set(roles).size === roles.length;
}

/** The copy of rollcall that `init` puts in every student's workspace. */
function marksWorkspace(item: Item): boolean {
  return (
    item.kind === "folder" && item.name === "rollcall" && item.children().some(({ name }) => name === "handout.json")
  );
}

function countNames(items: Item[]): number {
  return new Set(items.map(stemOf)).size;
}

/** What a neighbour imports is a part of that neighbour's program. */
function withoutImported(items: Item[]): Item[] {
  const scripts = items.flatMap((item) => (item.kind === "file" && isScript(item.name) ? [item] : []));
  const importedNames = scripts.flatMap((script) => unlessUnreadable(() => relativeImports(textOf(script))));
  const imported = new Set(importedNames.map((name) => name.split("/")[0]));
  return items.filter(({ name }) => !imported.has(moduleName(name)));
}

/** The first few items that hold any of the required files, each with those that it holds. */
async function holdersOfProgram(items: Item[], assignment: Assignment): Promise<Map<Item, RequiredFile[]>> {
  const holders = new Map<Item, RequiredFile[]>();
  for (const item of items) {
    if (holders.size === TOO_MANY_DRAFTS) break;
    // What cannot be read is reported when its turn comes to be graded.
    const { files } = await collectFiles([item]).catch(() => ({ files: [] }));
    const roles = assignment.files.filter((required) => files.some((file) => couldBe(file, required)));
    if (roles.length > 0) holders.set(item, roles);
  }
  return holders;
}

/** By its name, or by declaring half of what is asked for. Every program has a main, so that says little. */
function couldBe({ path, bytes }: SubmittedFile, { name, declares }: RequiredFile): boolean {
  if (`/${path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`)) return true;
  const declarations = decodeText(bytes).matchAll(/\b(?:function|class|interface|type|const|let|var)\s+([\w$]+)/g);
  const declared = new Set([...declarations].map((match) => match[1]));
  const wanted = declares
    .map(declarationOf)
    .flatMap((one) => (one.isOptional || one.name.includes(".") ? [] : one.name));
  const telling = wanted.length > 1 ? wanted.filter((one) => one !== "main") : wanted;
  return telling.length > 0 && telling.filter((one) => declared.has(one)).length >= telling.length / 2;
}

function unlessUnreadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
