// What must be known of a file to say whether it is a newer copy of another.
import path from "node:path";
import { originalName } from "../../../engine/compiler/resolve-import.js";
import { readSource } from "../../../engine/compiler/sources/read-source.js";
import type { Assignment, RequiredFile } from "../../../model/assignment/schema.js";
import { isCodeName, isSpareCopy, isSupportCode, isWorthReading } from "../../../model/file-kinds.js";
import type { SubmittedFile } from "../../../model/file-types.js";
import { stemOf } from "../item.js";
import { isScript, moduleName, relativeImports } from "../relative-imports.js";
import { declaredNames, LEAST_SHARE, shareDeclared } from "../share-declared.js";

export interface UploadedFile extends SubmittedFile {
  /** Its attempt's place, counted from the latest. */
  age: number;
  /** Its name, without the number that an upload may have added. */
  original: string;
  /** `blank` is empty, only comments or the untouched starter. `other` is not meant as work, such as a report. */
  kind: "work" | "blank" | "unreadable" | "other";
  /** Its text without white space, for comparing. */
  text: string;
  declared: Set<string>;
  imports: string[];
}

/** A program may have no more files than this, so no more imports are followed. */
export const MAX_IMPORTED = 50;

export function uploadedFile(file: SubmittedFile, age: number, assignment: Assignment): UploadedFile {
  const source = readSource(file);
  const text = "text" in source ? source.text : "";
  const [declared, imports] = [declaredNames(text), [...new Set(relativeImports(text))].slice(0, MAX_IMPORTED)];
  const known = { ...file, age, original: originalName(file.path), text: withoutSpace(text), declared, imports };
  const isProgram = assignment.files.some((required) => shareDeclared([declared], required) >= LEAST_SHARE);
  const isCode =
    (isScript(file.path) || /\.tsx?\./i.test(file.path) || (isProgram && !/\.md$/i.test(file.path))) &&
    !isSupportCode(file.path);
  if (!isCode && !answerFor(file, assignment)) return { ...known, kind: "other" };
  if ("problem" in source && !source.problem.endsWith("is empty.")) return { ...known, kind: "unreadable" };
  const isStarter = assignment.files.some(
    ({ name }) => known.text === withoutSpace(assignment.texts[`starter/${name}`] ?? ""),
  );
  const isBlank = isStarter || text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, "").trim() === "";
  return { ...known, kind: isBlank ? "blank" : "work" };
}

export function isUsable({ kind }: UploadedFile): boolean {
  return kind === "work" || kind === "other";
}

export function hasRequiredName({ original }: UploadedFile, { files }: Assignment): boolean {
  return files.some(({ name }) => name.toLowerCase() === original);
}

/** The required file that this is a version of, and how much of it: by name, or by what it and its imports declare. */
export function roleOf(
  file: UploadedFile,
  imported: UploadedFile[],
  assignment: Assignment,
): { required: RequiredFile; share: number } | undefined {
  const named = assignment.files.find(({ name }) => name.toLowerCase() === file.original);
  if (!named && (isSpareCopy(file.path) || /\.[cm]?jsx?$/i.test(file.path))) return undefined;
  const helpers = imported.filter((helper) => !hasRequiredName(helper, assignment));
  const program = [file, ...helpers].map(({ declared }) => declared);
  const required = named ?? answerFor(file, assignment);
  if (required) return { required, share: shareDeclared(program, required) };
  return [[file.declared], program]
    .flatMap((declared) => assignment.files.filter((required) => shareDeclared(declared, required) >= LEAST_SHARE))
    .map((required) => ({ required, share: shareDeclared(program, required) }))
    .at(0);
}

/** Makes a function that lists the files that one imports, each with its specifier. They may lie in any folder. */
export function importFinder(files: UploadedFile[]): (file: UploadedFile) => [string, UploadedFile][] {
  const indexBy = (nameOf: (file: UploadedFile) => string): Map<string, UploadedFile> =>
    new Map(files.map((file) => [moduleName(nameOf(file)), file]));
  const byPath = indexBy((file) => file.path);
  const [byName, byOriginal] = [indexBy((file) => path.posix.basename(file.path)), indexBy((file) => file.original)];
  return (file) =>
    file.imports.flatMap((specifier): [string, UploadedFile][] => {
      const [full, name] = [path.posix.join(file.path, "..", specifier).toLowerCase(), path.posix.basename(specifier)];
      const target = byPath.get(full) ?? byPath.get(`${full}/index`) ?? byName.get(name) ?? byOriginal.get(name);
      return target ? [[specifier, target]] : [];
    });
}

function withoutSpace(text: string): string {
  return text.replace(/\s/g, "");
}

/** The required file that is not a program, if this one has a word of its name. Notes in Markdown need every word. */
function answerFor(file: SubmittedFile, { files }: Assignment): RequiredFile | undefined {
  const own = originalName(file.path);
  if (!isWorthReading(file.path) || isScript(own)) return undefined;
  return files.find(({ name }) => {
    const found = stemOf({ kind: "file", name })
      .toLowerCase()
      .split(/\W+/)
      .map((word) => own.includes(word));
    return !isCodeName(name) && (own.endsWith(".md") ? found.every(Boolean) : found.some(Boolean));
  });
}
