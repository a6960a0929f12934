// Picks a student's own tests from all that was handed in.
import { basename } from "pathe";
import { isJavaScript } from "../../../model/assignment/program-kind.js";
import type { Assignment } from "../../../model/assignment/schema.js";
import { filesReachedFrom, isSuite, resolveAmong, specifiersIn, suiteTexts } from "../../../model/assignment/suites.js";
import { isCodeName, isIgnored } from "../../../model/file-kinds.js";
import type { SourceFile, SubmittedFile } from "../../../model/file-types.js";
import { emit } from "../../compiler/emit.js";
import { originalName, resolveImport } from "../../compiler/resolve-import.js";
import { readSource } from "../../compiler/sources/read-source.js";
import { lineOf, parse, syntaxErrorsOf } from "../../compiler/syntax.js";
import type { JestSuite } from "../jest/compile-suite.js";
import { TooComplex, withinLimits } from "../within-limits.js";

const MOST_TEST_FILES = 20;

export interface TestFiles {
  suites: JestSuite[];
  /** The suites and their helpers, as they were handed in. */
  sources: SourceFile[];
  notes: string[];
}

/** `program` is the files that are graded as the program. Tests of anything else, such as another assignment, are left out. */
export function testFilesOf(assignment: Assignment, submitted: SubmittedFile[], program: SourceFile[]): TestFiles {
  const targets = [...program, ...assignment.files.map(({ name }) => ({ path: name, role: name }))];
  const isOther = ({ path }: SubmittedFile): boolean =>
    !isIgnored(path) &&
    isCodeName(originalName(path)) &&
    !targets.some((target) => target.path === path || target.role?.toLowerCase() === originalName(path)) &&
    !assignment.provided?.includes(basename(path));
  const notes: string[] = [];
  const written: Record<string, string> = {};
  for (const file of submitted.filter(isOther)) {
    const read = readSource(file, isJavaScript(assignment) ? "JavaScript" : "TypeScript");
    if ("text" in read) written[file.path] = read.text;
    else if (isTestFile(file.path, "")) notes.push(read.problem);
  }

  const importsProgram = (path: string): boolean =>
    specifiersIn(written[path]).some(
      (specifier) => !resolveAmong(written, specifier, path) && resolveImport(specifier, path, targets),
    );
  const instructors = Object.values(suiteTexts(assignment)).map((text) => text.trim());
  const found = Object.keys(written)
    .filter((path) => isTestFile(path, written[path]) && !instructors.includes(written[path].trim()))
    .filter((path) => filesReachedFrom(path, written).some(importsProgram))
    .sort();
  if (found.length > MOST_TEST_FILES) notes.push(`Only the first ${MOST_TEST_FILES} files of tests were run.`);
  if (found.length === 0 && notes.length === 0) notes.push(noTestsNote(assignment));

  const paths = found.slice(0, MOST_TEST_FILES);
  const used = [...new Set(paths.flatMap((path) => filesReachedFrom(path, written)))];
  const sources = used.map((path) => ({ path, text: written[path] }));
  const texts = Object.fromEntries(sources.map((source) => [source.path, runnableText(source, notes)]));
  return { suites: paths.map((path) => ({ path, texts })), sources, notes };
}

/** An upload may have numbered the name. */
function isTestFile(path: string, text: string): boolean {
  return isSuite(path, text) || /[._-](test|spec)s?\.\w+$/.test(originalName(path));
}

function noTestsNote({ files }: Assignment): string {
  const { name } = files.find((file) => isCodeName(file.name)) ?? files[0];
  const example = name.replace(/(\.\w+)?$/, ".test$1");
  return `No tests of your own were found. They belong in a file such as ${example}, which imports ${name}.`;
}

function runnableText(source: SourceFile, notes: string[]): string {
  try {
    return withinLimits(() => {
      const text = withoutBrokenTests(source, notes);
      // Only to see here, within the limits, that it can be compiled.
      emit({ path: source.path, text });
      return text;
    });
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    notes.push(`${source.path} is too long or too deeply nested to be read within the limits.`);
    return "";
  }
}

/** A syntax error costs only the outermost `test` or `describe` that holds it. */
function withoutBrokenTests({ path, text }: SourceFile, notes: string[]): string {
  const file = parse({ path, text });
  const [error] = syntaxErrorsOf(file);
  if (!error) return text;
  notes.push(`${path} has a syntax error on line ${lineOf(file, error.start)}, so the tests around it did not run.`);
  const pieces = text.split(/^(?=(?:test|it|describe)[.(])/m);
  return pieces.filter((piece) => syntaxErrorsOf(parse({ path, text: piece })).length === 0).join("");
}
