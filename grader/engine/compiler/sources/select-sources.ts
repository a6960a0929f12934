// Picks, from whatever was handed in, the files to grade, and says why whenever that is not obvious.
import { basename } from "pathe";
import { isJavaScript, providedFiles } from "../../../model/assignment/program-kind.js";
import { filesOfPart } from "../../../model/assignment/required-names.js";
import type { Assignment } from "../../../model/assignment/schema.js";
import { choose, stemOf, type Choice } from "./candidates.js";
import { isCodeName, isIgnored, mayHoldCode } from "../../../model/file-kinds.js";
import type { SourceFile, SubmittedFile } from "../../../model/file-types.js";
import { importedFiles, MAX_PROGRAM_FILES } from "./imported-files.js";
import { originalName } from "../resolve-import.js";
import { readSource } from "./read-source.js";

const MOST_FILES_NAMED = 5;

export interface Selection {
  sources: SourceFile[];
  notes: string[];
  flags: string[];
}

type ReadFile = SourceFile | { path: string; problem: string };

export function selectSources(assignment: Assignment, submitted: SubmittedFile[], part?: string): Selection {
  const language = isJavaScript(assignment) ? "JavaScript" : "TypeScript";
  const handedIn = submitted
    .filter((file) => !isIgnored(file.path))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map((file): ReadFile => ({ path: file.path, ...readSource(file, language) }));
  const { files, notes } = withoutProvided(handedIn, assignment);
  const selection: Selection = { sources: [], notes, flags: [] };
  const unused = (): ReadFile[] =>
    files.filter((file) => !selection.sources.some((source) => source.path === file.path));
  const unusedSources = (): SourceFile[] => unused().filter((file) => "text" in file);

  const absent: string[] = [];
  for (const required of filesOfPart(assignment, part)) {
    const choice = choose(required, assignment, unusedSources());
    if (choice) addChoice(selection, choice, required.name);
    else absent.push(required.name);
  }
  addImportedFiles(selection, unusedSources());
  for (const name of absent) {
    const cause =
      files.length === 0 ? "The submission is empty: it has no files." : whyAbsent(name, unused(), selection);
    selection.notes.push(`${cause} Hand in ${name}, with your work saved in it.`);
    // The work may be in a file that a person can read.
    if (unused().some((file) => "problem" in file)) selection.flags.push(cause);
  }
  return selection;
}

/** The instructor's own copies stand in their place. An upload may have lost their folders, so they are known by name. */
function withoutProvided(handedIn: ReadFile[], assignment: Assignment): { files: ReadFile[]; notes: string[] } {
  const provided = Object.entries(providedFiles(assignment));
  const required = assignment.files.map(({ name }) => name.toLowerCase());
  const originalsOf = ({ path }: ReadFile): string[] => {
    const isOwn = required.includes(originalName(path));
    const isCopy = (name: string): boolean =>
      isOwn ? `/${path}`.endsWith(`/${name}`) : originalName(name) === originalName(path);
    return provided.flatMap(([name, text]) => (isCopy(name) ? text.trim() : []));
  };
  const copies = handedIn.filter((file) => originalsOf(file).length > 0);
  const changed = copies.filter((file) => "text" in file && !originalsOf(file).includes(file.text.trim()));
  return {
    files: handedIn.filter((file) => !copies.includes(file)),
    notes: changed.map(
      ({ path }) => `${path} is your instructor's file. Checks use the original, without your changes.`,
    ),
  };
}

function addChoice({ sources, notes, flags }: Selection, { best, rivals }: Choice, role: string): void {
  sources.push({ ...best, role });
  if (basename(best.path) !== role) notes.push(`Graded ${best.path} as ${role}.`);
  for (const { file, reason, isSure } of rivals.slice(0, MOST_FILES_NAMED)) {
    const note = `Both ${best.path} and ${file.path} could be ${role}. ${best.path} was graded, because ${reason}.`;
    notes.push(note);
    if (!isSure) flags.push(note);
  }
}

function addImportedFiles({ sources, notes, flags }: Selection, others: SourceFile[]): void {
  const roots = sources.filter(({ role = "" }) => isCodeName(role));
  const helpers = importedFiles(roots, [...roots, ...others.filter((file) => mayHoldCode(file.path))]);
  const room = MAX_PROGRAM_FILES - roots.length;
  sources.push(...helpers.slice(0, room));
  if (helpers.length <= room) return;
  const note = `The program has more than ${MAX_PROGRAM_FILES} files, which is the limit. The rest were left out.`;
  notes.push(note);
  flags.push(note);
}

/** Blames a file of that name if there is one. If nothing at all could be graded, any file may have been meant. */
function whyAbsent(name: string, unused: ReadFile[], { sources }: Selection): string {
  const namesakes = unused.filter((file) => stemOf(file.path) === stemOf(name));
  const suspects = namesakes.length > 0 || sources.length > 0 ? namesakes : unused;
  const reasons = suspects
    .slice(0, MOST_FILES_NAMED)
    .map((file) => ("problem" in file ? file.problem : `${file.path} holds nothing that this assignment asks for.`));
  return reasons.join(" ") || `${name} was not found.`;
}
