// Which handed-in files could be a required one, and which of them most likely is.
import { basename, extname } from "pathe";
import { isScript } from "../../../model/assignment/program-kind.js";
import { requiredNames } from "../../../model/assignment/required-names.js";
import type { Assignment, RequiredFile } from "../../../model/assignment/schema.js";
import { starterText } from "../../../model/assignment/starter-files.js";
import { byUploadOrder, originalName } from "../resolve-import.js";
import { isCodeName, isJavaScriptName, isSpareCopy, isSupportCode, mayHoldCode } from "../../../model/file-kinds.js";
import type { SourceFile } from "../../../model/file-types.js";
import { importedFiles } from "./imported-files.js";

/** One ground for preferring a file. A higher score wins. */
interface Preference {
  reason: string;
  /** Whether a choice on this ground needs no second look. */
  isSure: boolean;
  score(file: SourceFile): number | boolean;
}

export interface Choice {
  best: SourceFile;
  /** Those with other text, each with why it lost. */
  rivals: { file: SourceFile; reason: string; isSure: boolean }[];
}

export function choose(required: RequiredFile, assignment: Assignment, files: SourceFile[]): Choice | undefined {
  const isCode = isCodeName(required.name);
  const candidates = files.filter((file) =>
    isCode ? couldBeProgram(file, required, assignment, files) : couldBeAnswer(file, required, files),
  );
  if (candidates.length <= 1) return candidates[0] && { best: candidates[0], rivals: [] };

  const preferences = preferencesFor(required, assignment, files);
  const scores = new Map(candidates.map((file) => [file, preferences.map(({ score }) => Number(score(file)))]));
  const deciding = (a: SourceFile, b: SourceFile): number =>
    scores.get(a)!.findIndex((score, index) => score !== scores.get(b)![index]);
  const [best, ...others] = candidates.sort((a, b) => {
    const index = deciding(a, b);
    return index < 0 ? byUploadOrder(b.path, a.path) : scores.get(b)![index] - scores.get(a)![index];
  });

  const helpers = importedFiles([best], files);
  const byName = { reason: "its name marks it as the later upload, or else comes first", isSure: false };
  const rivals = others.filter((file) => !helpers.includes(file) && !isSameText(file.text, best.text));
  return { best, rivals: rivals.map((file) => ({ file, ...(preferences[deciding(best, file)] ?? byName) })) };
}

/** The strongest first. */
function preferencesFor(required: RequiredFile, assignment: Assignment, files: SourceFile[]): Preference[] {
  const starter = starterText(assignment, required.name) ?? "";
  const declared = (file: SourceFile): number => shareDeclared(file, requiredAtTopLevel(required));
  const importsOthers = (file: SourceFile): boolean => importedFiles([file], files).length > 0;
  const sure = (reason: string, score: Preference["score"]): Preference => ({ reason, score, isSure: true });
  const likely = (reason: string, score: Preference["score"]): Preference => ({ reason, score, isSure: false });
  return [
    sure("the other is the untouched starter", (file) => !isSameText(file.text, starter)),
    sure("it declares what the assignment asks for", (file) => declared(file) > 0 || importsOthers(file)),
    isJavaScriptName(required.name)
      ? sure("it is JavaScript", (file) => isJavaScriptName(file.path))
      : sure("it is TypeScript", (file) => /\.[cm]?tsx?$/i.test(file.path)),
    likely("the other looks like a spare copy", (file) => !isSpareCopy(file.path)),
    likely("it has the required name", (file) => hasName(file, required)),
    likely(
      "it is the file that imports the others",
      (file) => shareDeclared(file, ["main"]) > 0 && importsOthers(file),
    ),
    likely("it declares more of what the assignment asks for", declared),
    likely("it has less left to do", (file) => -file.text.split(/Error\(["'`]TODO/).length),
    likely("it is nearer the top of the submission", (file) => -file.path.split("/").length),
  ];
}

function couldBeProgram(
  file: SourceFile,
  required: RequiredFile,
  assignment: Assignment,
  files: SourceFile[],
): boolean {
  if (isSupportCode(file.path) || !(mayHoldCode(file.path) || /\.txt$/i.test(file.path))) return false;
  if (hasName(file, required)) return true;
  const wanted = requiredAtTopLevel(required);
  // A script declares nothing to know it by. So any code could be it, unless there is work under the right name.
  if (wanted.length === 0 && isScript(assignment) && assignment.files.length === 1) {
    const starter = starterText(assignment, required.name) ?? "";
    const isWork = (other: SourceFile): boolean => hasName(other, required) && !isSameText(other.text, starter);
    const isGiven =
      isSameText(file.text, starterText(assignment, basename(file.path)) ?? "") || file.path.endsWith("rollcall.js");
    return isCodeName(originalName(file.path)) && !isGiven && !files.some(isWork);
  }
  if (assignment.files.some((other) => shareDeclared(file, requiredAtTopLevel(other)) > shareDeclared(file, wanted)))
    return false;
  // Every program has a main, so that alone says little. A file that imports the rest is another matter.
  const importsTheRest = (): boolean => importedFiles([file], files).some((other) => shareDeclared(other, wanted) > 0);
  const telling = wanted.length === 1 || importsTheRest() ? wanted : wanted.filter((name) => name !== "main");
  return shareDeclared(file, telling) > 0;
}

/** For a required file that is not a program: one with a name like it, or the only one of its kind. */
function couldBeAnswer(file: SourceFile, required: RequiredFile, files: SourceFile[]): boolean {
  if (mayHoldCode(file.path) && extname(file.path) !== "") return false;
  const [stem, words] = [stemOf(file.path), stemOf(required.name).split(/\W/)];
  if (stem.replace(/[^\p{L}]/gu, "").includes(words.join(""))) return true;
  if (words.some((word) => stem.includes(word)) && !/\.md$/i.test(file.path)) return true;
  const ofItsKind = files.filter(
    (other) =>
      extname(other.path).toLowerCase() === extname(required.name) && !/readme|notes?\b|\.tsx?\./i.test(other.path),
  );
  return ofItsKind.length === 1 && ofItsKind[0] === file;
}

/** By pattern and not by parsing, so that it also works on a file with syntax errors. */
function shareDeclared({ text }: SourceFile, names: string[]): number {
  const declarations = text.matchAll(/\b(?:function|class|const|let|var|interface|type|as)\s+([\w$]+)/g);
  const declared = new Set(Array.from(declarations, (match) => match[1]));
  return names.filter((name) => declared.has(name)).length / Math.max(1, names.length);
}

export function stemOf(file: string): string {
  return originalName(file).replace(/\.\w+$/, "");
}

function hasName(file: SourceFile, required: RequiredFile): boolean {
  return originalName(file.path) === required.name.toLowerCase();
}

function requiredAtTopLevel(required: RequiredFile): string[] {
  return requiredNames(required).filter((name) => !name.includes("."));
}

function isSameText(a: string, b: string): boolean {
  return a.replace(/\s/g, "") === b.replace(/\s/g, "");
}
