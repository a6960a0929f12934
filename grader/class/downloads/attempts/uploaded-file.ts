// What must be known of a file to say whether it is a newer copy of another.
import { originalName, resolveImport } from "../../../engine/compiler/resolve-import.js";
import { readSource } from "../../../engine/compiler/sources/read-source.js";
import type { Assignment, RequiredFile } from "../../../model/assignment/schema.js";
import { isCodeName, isSpareCopy, isSupportCode, isWorthReading } from "../../../model/file-kinds.js";
import type { SubmittedFile } from "../../../model/file-types.js";
import { stemOf } from "../item.js";
import { isScript, relativeImports } from "../relative-imports.js";
import { LEAST_SHARE, shareDeclared } from "../share-declared.js";

export interface UploadedFile extends SubmittedFile {
  /** Its attempt's place, counted from the latest. */
  age: number;
  /** Its name, without the number that an upload may have added. */
  original: string;
  /** `blank` is empty, only comments or the untouched starter. `other` is not meant as work, such as a report. */
  kind: "work" | "blank" | "unreadable" | "other";
  text: string;
}

export function uploadedFile(file: SubmittedFile, age: number, assignment: Assignment): UploadedFile {
  const source = readSource(file);
  const text = "text" in source ? source.text : "";
  const known = { ...file, age, text, original: originalName(file.path) };
  const isProgram = assignment.files.some((required) => shareDeclared(text, required) >= LEAST_SHARE);
  const isCode =
    (isScript(file.path) || /\.tsx?\./i.test(file.path) || (isProgram && !/\.md$/i.test(file.path))) &&
    !isSupportCode(file.path);
  if (!isCode && !answerFor(file, assignment)) return { ...known, kind: "other" };
  if ("problem" in source && !source.problem.endsWith("is empty.")) return { ...known, kind: "unreadable" };
  const isStarter = assignment.files.some(({ name }) => isSameText(text, assignment.texts[`starter/${name}`] ?? ""));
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
  const program = [file, ...helpers].map(({ text }) => text).join("\n");
  const required = named ?? answerFor(file, assignment);
  if (required) return { required, share: shareDeclared(program, required) };
  return [file.text, program]
    .flatMap((text) => assignment.files.filter((required) => shareDeclared(text, required) >= LEAST_SHARE))
    .map((required) => ({ required, share: shareDeclared(program, required) }))
    .at(0);
}

/** The files that one imports, each with the path that it is imported by. They may lie in any folder. */
export function importsOf(file: UploadedFile, files: UploadedFile[]): [string, UploadedFile][] {
  const specifiers = [...new Set(relativeImports(file.text))];
  const named = specifiers.length > 0 ? files.map(({ path, original }) => ({ path, role: original })) : [];
  return specifiers.flatMap((specifier): [string, UploadedFile][] => {
    const found = resolveImport(`./${specifier}`, file.path, named);
    const target = files.find(({ path }) => path === found);
    return target ? [[specifier, target]] : [];
  });
}

export function isSameText(a: string, b: string): boolean {
  return a.replace(/\s/g, "") === b.replace(/\s/g, "");
}

/** The required file that is not a program, if this one's name has a word of its name. */
function answerFor({ path }: SubmittedFile, { files }: Assignment): RequiredFile | undefined {
  const own = originalName(path);
  const wordsOf = (name: string): string[] => stemOf({ kind: "file", name }).toLowerCase().split(/\W+/);
  return files.find(
    ({ name }) =>
      !isCodeName(name) &&
      isWorthReading(path) &&
      !/\.[jt]sx?$/.test(own) &&
      wordsOf(name).some((word) => own.includes(word)),
  );
}
