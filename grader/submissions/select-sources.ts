// Picks, from whatever was handed in, the files to grade, and says why whenever that is not obvious.
import fs from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { filesOfPart, requiredNames } from "../assignment/required-names.js";
import type { Assignment, RequiredFile } from "../assignment/schema.js";
import { byUploadOrder, originalName, resolveImport } from "../compiler/resolve-import.js";
import type { SourceFile, SubmittedFile } from "../engine/job.js";
import { isCodeName, isIgnored, isSupportCode, mayHoldCode } from "./file-kinds.js";
import { readSource } from "./read-source.js";

/** The most files that one program may be made of. */
export const MAX_PROGRAM_FILES = 50;
const MOST_FILES_NAMED = 5;
const KEPT_ASIDE = /(^|[/\W_])(old|backups?|bak|draft|starter|original|dist|build|out)([/\W_]|$)/i;

export interface Selection {
  sources: SourceFile[];
  notes: string[];
  flags: string[];
}

interface Candidate extends SourceFile {
  /** Its reasons to be chosen, strongest first. Each is a number, and higher is better. */
  merits: [reason: string, merit: number][];
}

export function selectSources(assignment: Assignment, submitted: SubmittedFile[], part?: string): Selection {
  const files = submitted
    .filter((file) => !isIgnored(file.path))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map((file) => ({ path: file.path, ...readSource(file) }));
  const readable = files.filter((file): file is SourceFile => "text" in file);
  const selection: Selection = { sources: [], notes: [], flags: [] };
  const absent: string[] = [];

  for (const required of filesOfPart(assignment, part)) {
    const free = readable.filter((file) => !selection.sources.some((source) => source.path === file.path));
    const [best, ...rivals] = candidatesFor(required, assignment, free);
    if (best === undefined) {
      absent.push(required.name);
      continue;
    }
    selection.sources.push({ path: best.path, text: best.text, role: required.name });
    explainChoice(required, best, rivals, readable, selection);
  }
  addImportedFiles(selection, readable);

  for (const name of absent) {
    const unused = files.filter((file) => !selection.sources.some((source) => source.path === file.path));
    const namesakes = unused.filter((file) => stemOf(file.path) === stemOf(name));
    const suspects = namesakes.length > 0 || selection.sources.length > 0 ? namesakes : unused;
    const reasons = suspects
      .slice(0, MOST_FILES_NAMED)
      .map((file) => ("problem" in file ? file.problem : `${file.path} holds nothing that this assignment asks for.`));
    const cause =
      files.length === 0 ? "The submission is empty: it has no files." : reasons.join(" ") || `${name} was not found.`;
    selection.notes.push(`${cause} Hand in ${name}, with your work saved in it.`);
  }
  return selection;
}

/** Best first. */
function candidatesFor(required: RequiredFile, assignment: Assignment, files: SourceFile[]): Candidate[] {
  const starter = starterText(assignment, required.name);
  const wanted = topLevel(required);
  const wantedByOthers = assignment.files.filter((file) => file !== required).map(topLevel);

  const candidates = files.flatMap((file): Candidate[] => {
    const hasName = originalName(file.path) === required.name.toLowerCase();
    const isCode = isCodeName(required.name);
    const declared = isCode ? shareDeclared(file.text, wanted) : 0;
    if (isCode) {
      const fitsAnotherBetter = wantedByOthers.some((names) => shareDeclared(file.text, names) > declared);
      const isProgram =
        (mayHoldCode(file.path) || /\.txt$/i.test(file.path)) &&
        !isSupportCode(file.path) &&
        !/\.tsx?\.\w+\.txt$/.test(file.path);
      // Every program has a main, so that alone says little.
      const telling = wanted.filter((name) => name !== "main" || wanted.length === 1);
      if (!isProgram || !(hasName || (shareDeclared(file.text, telling) > 0 && !fitsAnotherBetter))) return [];
    } else if (mayHoldCode(file.path) && /\./.test(path.posix.basename(file.path))) {
      return [];
    } else if (
      !lettersOf(stemOf(file.path)).includes(lettersOf(stemOf(required.name))) &&
      !isOnlyOneOfItsKind(file, files, required)
    ) {
      return [];
    }
    const merits: Candidate["merits"] = [
      ["the other is the untouched starter", Number(!isSameText(file.text, starter))],
      [
        "it declares what the assignment asks for",
        Number(!isCode || declared > 0 || /\bexport\b.*\bfrom\b/.test(file.text)),
      ],
      ["it is TypeScript", Number(!isCode || /\.[cm]?tsx?$/i.test(file.path))],
      ["the other looks like a spare copy", Number(!KEPT_ASIDE.test(file.path))],
      ["it has the required name", Number(hasName)],
      [
        "it is the file that imports the others",
        Number(
          isCode &&
            importsOf(file).some((to) => resolveImport(to, file.path, files)) &&
            shareDeclared(file.text, ["main"]) > 0,
        ),
      ],
      ["it declares more of what the assignment asks for", declared],
      ["it has less left to do", -(file.text.match(/Error\(["'`]TODO/g)?.length ?? 0)],
      ["it is nearer the top of the submission", -file.path.split("/").length],
    ];
    return [{ ...file, merits }];
  });
  return candidates.sort((a, b) => {
    const index = firstDifference(a, b);
    return index < 0 ? byUploadOrder(b.path, a.path) : b.merits[index][1] - a.merits[index][1];
  });
}

function explainChoice(
  required: RequiredFile,
  best: Candidate,
  rivals: Candidate[],
  files: SourceFile[],
  selection: Selection,
): void {
  if (path.posix.basename(best.path) !== required.name)
    selection.notes.push(`Graded ${best.path} as ${required.name}.`);
  if (rivals.length === 0) return;
  const helpers = importClosure([best], files).map((file) => file.path);
  for (const rival of rivals
    .filter((other) => !helpers.includes(other.path) && !isSameText(other.text, best.text))
    .slice(0, MOST_FILES_NAMED)) {
    const index = firstDifference(best, rival);
    const reason = best.merits[index]?.[0] ?? "its name marks it as the later upload, or else comes first";
    const note = `Both ${best.path} and ${rival.path} could be ${required.name}. ${best.path} was graded, because ${reason}.`;
    selection.notes.push(note);
    // The first three reasons leave no doubt.
    if (index < 0 || index > 2) selection.flags.push(note);
  }
}

function addImportedFiles(selection: Selection, files: SourceFile[]): void {
  const roots = selection.sources.filter(({ role = "" }) => isCodeName(role));
  const code = files
    .filter((file) => mayHoldCode(file.path))
    .map((file) => roots.find((root) => root.path === file.path) ?? file);
  const helpers = importClosure(roots, code).filter((file) => !roots.includes(file));
  selection.sources.push(
    ...helpers.slice(0, MAX_PROGRAM_FILES - roots.length).map(({ path, text }) => ({ path, text })),
  );
  if (roots.length + helpers.length > MAX_PROGRAM_FILES) {
    const note = `The program has more than ${MAX_PROGRAM_FILES} files, which is the limit. The rest were left out.`;
    selection.notes.push(note);
    selection.flags.push(note);
  }
}

function importClosure(roots: SourceFile[], files: SourceFile[]): SourceFile[] {
  const reached = new Map(roots.map((file) => [file.path, file]));
  for (const file of reached.values()) {
    if (reached.size > MAX_PROGRAM_FILES) break;
    for (const specifier of importsOf(file)) {
      const target = resolveImport(specifier, file.path, files);
      if (target !== undefined && !reached.has(target))
        reached.set(
          target,
          files.find((other) => other.path === target)!,
        );
    }
  }
  return [...reached.values()];
}

function importsOf({ text }: SourceFile): string[] {
  if (!/["']\.\.?\//.test(text)) return [];
  return [...new Set(ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName))];
}

/** By pattern and not by parsing, so that it also works on a file with syntax errors. */
function shareDeclared(text: string, names: string[]): number {
  const declared = new Set(
    [...text.matchAll(/\b(?:function|class|const|let|var|interface|type|as)\s+([\w$]+)/g)].map((match) => match[1]),
  );
  return names.filter((name) => declared.has(name)).length / Math.max(1, names.length);
}

function isOnlyOneOfItsKind(file: SourceFile, files: SourceFile[], required: RequiredFile): boolean {
  const isOfKind = (other: SourceFile): boolean =>
    path.extname(other.path).toLowerCase() === path.extname(required.name) &&
    !/readme|notes?\b|\.tsx?\./i.test(other.path);
  const sharesWord = stemOf(required.name)
    .split(/\W/)
    .some((word) => stemOf(file.path).includes(word));
  return (isOfKind(file) && files.filter(isOfKind).length === 1) || (sharesWord && !/\.md$/i.test(file.path));
}

function starterText({ folder }: Assignment, name: string): string {
  const file = path.join(folder, "starter", name);
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
}

const topLevel = (file: RequiredFile): string[] => requiredNames(file).filter((name) => !name.includes("."));
const stemOf = (file: string): string => originalName(file).replace(/\.\w+$/, "");
const lettersOf = (text: string): string => text.replace(/[^\p{L}]/gu, "");
const isSameText = (a: string, b: string): boolean => a.replace(/\s/g, "") === b.replace(/\s/g, "");
const firstDifference = (a: Candidate, b: Candidate): number =>
  a.merits.findIndex(([, merit], index) => merit !== b.merits[index][1]);
