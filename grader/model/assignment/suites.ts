// Which of an assignment's files are suites, and of which kind.
import { dirname, join } from "pathe";
import type { Assignment } from "./schema.js";
import { hasTables, TABLES } from "./tables.js";

type Texts = Assignment["texts"];

export interface Suite {
  /** In the assignment's folder. */
  path: string;
  visibility: "public" | "hidden";
  /** It imports the student's files, and so runs beside them in the sandbox. Any other uses rollcall/testing. */
  isOrdinary: boolean;
}

export const USUAL_SUITES = ["public", "hidden"].flatMap((name) => [`tests/${name}.test.ts`, `tests/${name}.test.js`]);
const ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", "/index.ts", "/index.js", ".json"];
const IMPORT =
  /(?:\bfrom|\bimport|\b(?:import|require\w*|\w*[mM]ock\w*)\s*(?:<[^()]*(?:\([^()]*\))?>)?\()\s*["'`]([^"'`\n]+)["'`]/g;
const TYPE_IMPORT = /\bimport\s+type\s[^"']*["'][^"']*["']/g;

/** The public ones first. Beside a suite that uses rollcall/testing, only the two usual names count. */
export function suitesOf(assignment: Assignment): Suite[] {
  const { texts } = assignment;
  const suiteAt = (path: string): Suite => ({
    path,
    visibility: isHiddenPath(path) ? "hidden" : "public",
    isOrdinary: isOrdinary(path, assignment),
  });
  const usual = USUAL_SUITES.filter((path) => path in texts).map(suiteAt);
  if (usual.some((suite) => !suite.isOrdinary)) return usual;
  const paths = Object.keys(texts).filter((path) => path.startsWith("tests/") && isSuite(path, texts[path]));
  const all = paths
    .sort()
    .map(suiteAt)
    .filter((suite) => suite.isOrdinary);
  return [
    ...all.filter((suite) => suite.visibility === "public"),
    ...all.filter((suite) => suite.visibility === "hidden"),
  ];
}

/** Its suites and its tables, which are run as suites are. The public ones come first. */
export function checkFilesOf(assignment: Assignment): Suite[] {
  const suites = suitesOf(assignment);
  return (["public", "hidden"] as const).flatMap((visibility) => [
    ...suites.filter((suite) => suite.visibility === visibility),
    ...(TABLES[visibility] in assignment.texts ? [{ path: TABLES[visibility], visibility, isOrdinary: false }] : []),
  ]);
}

/** The file to add, if the assignment needs checks of this visibility and has none. */
export function missingCheckFile(assignment: Assignment, visibility: Suite["visibility"]): string[] {
  if (hasOnlyOrdinarySuites(assignment) || checkFilesOf(assignment).some((file) => file.visibility === visibility))
    return [];
  return [hasTables(assignment) ? TABLES[visibility] : `tests/${visibility}.test.ts`];
}

export function hasOnlyOrdinarySuites(assignment: Assignment): boolean {
  const suites = suitesOf(assignment);
  return suites.length > 0 && suites.every((suite) => suite.isOrdinary);
}

/** Jest's own rule, except that a file in `__tests__` with no test in it is taken for a helper. */
export function isSuite(path: string, text: string): boolean {
  if (/[./](test|spec)\.[cm]?[jt]sx?$/.test(`/${path}`)) return true;
  return /(^|\/)__tests__\/.*\.[cm]?[jt]sx?$/.test(path) && /^x?(describe|test|it)\b/m.test(text);
}

export function isHiddenPath(path: string): boolean {
  return /hidden/i.test(path);
}

/** What a file imports, requires or mocks. An import of types alone is left out. */
export function specifiersIn(text: string): string[] {
  return [...new Set(Array.from(text.replace(TYPE_IMPORT, "").matchAll(IMPORT), ([, specifier]) => specifier))];
}

/** The file among `texts` that a relative import names. */
export function resolveAmong(texts: Texts, specifier: string, importer: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const named = join(dirname(importer), specifier);
  const stem = named.replace(/\.[cm]?jsx?$/, "");
  return [named, ...ENDINGS.map((ending) => join(stem + ending))].find((path) => Object.hasOwn(texts, path));
}

/** A file, and those among `texts` that it imports, directly or not. */
export function filesReachedFrom(path: string, texts: Texts): string[] {
  const reached = new Set([path]);
  for (const file of reached) {
    for (const specifier of specifiersIn(texts[file])) reached.add(resolveAmong(texts, specifier, file) ?? path);
  }
  return [...reached];
}

/** The files in tests/. Any other relative import of an ordinary suite means a file of the student's. */
export function suiteTexts({ texts }: Assignment): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([path]) => path.startsWith("tests/")));
}

/** Whether a file imports rollcall/testing, by itself or through others among `texts`. */
export function usesTesting(path: string, texts: Texts): boolean {
  if (/["']rollcall\/testing["']/.test(texts[path])) return true;
  return filesReachedFrom(path, texts).some((file) => specifiersIn(texts[file]).includes("rollcall/testing"));
}

function isOrdinary(path: string, assignment: Assignment): boolean {
  if (usesTesting(path, assignment.texts)) return false;
  const texts = suiteTexts(assignment);
  const outside = filesReachedFrom(path, texts).flatMap((file) =>
    specifiersIn(texts[file]).filter((specifier) => !resolveAmong(texts, specifier, file)),
  );
  return !USUAL_SUITES.includes(path) || outside.some((specifier) => specifier.startsWith("."));
}
