// Sorts the files of an ordinary jest project into suites, their helpers, the code under test, and its data.
import fs from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { parse, walk } from "../../engine/compiler/syntax.js";
import { filesReachedFrom, isHiddenPath, isSuite, resolveAmong, specifiersIn } from "../../model/assignment/suites.js";
import { isCodeName } from "../../model/file-kinds.js";
import { decodeLines } from "../../util/text/decode.js";
import { UserError } from "../../util/user-error.js";

type Texts = Record<string, string>;

const SKIPPED_FOLDER = /^(\..*|node_modules|coverage|dist|build)$/;
const MODULE = /\.([cm]?[jt]sx?|json)$/;
const HELPER = /(^|\/)(__\w+__|tests?|specs?|fixtures?)\/|\.json$|(^|[/._-])(test|spec)[._-]?(helper|util|data|case)/i;
/** Some collections keep the solution in such a folder, with a second copy of the suite. */
const SOLUTION_FOLDER = /(^|\/)solutions?\//i;
const MATCHER = /^(to(?!String$)[A-Z]\w*|not|resolves|rejects)$/;
const MOST_FILES = 5000;

/** Paths are relative to the folder, with forward slashes. */
export interface JestProject {
  folder: string;
  /** Every file, whether or not it has a text. */
  paths: string[];
  /** The modules. */
  texts: Texts;
  /** The suites and their helpers. */
  testFiles: string[];
  /** The code that those import. */
  testedFiles: string[];
}

export function readProject(folder: string): JestProject {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder. Name the one that holds the suites and the code that they import.`);
  const paths = projectPaths(folder);
  const modules = paths.filter((file) => MODULE.test(file));
  const texts = Object.fromEntries(
    modules.map((file) => [file, decodeLines(fs.readFileSync(path.join(folder, file)))]),
  );
  const all = modules.filter((file) => isSuite(file, texts[file]));
  const suites = all.every((file) => SOLUTION_FOLDER.test(file))
    ? all
    : all.filter((file) => !SOLUTION_FOLDER.test(file));
  if (suites.length === 0)
    throw new UserError(
      `${folder} holds no jest suite. Name a folder that has files such as sum.test.ts or sum.spec.js.`,
    );

  const [testFiles, testedFiles] = [new Set(suites), new Set<string>()];
  for (const file of testFiles) {
    for (const imported of specifiersIn(texts[file]).flatMap((name) => resolveAmong(texts, name, file) ?? [])) {
      const isForTests =
        testFiles.has(imported) ||
        HELPER.test(imported) ||
        asserts(imported, texts) ||
        holdsHiddenCases(imported, suites, texts);
      (isForTests ? testFiles : testedFiles).add(imported);
    }
  }
  if (testedFiles.size === 0) throw new UserError(whyNoCode(folder, suites, texts));
  return { folder, paths, texts, testFiles: [...testFiles], testedFiles: [...testedFiles] };
}

/** Whether it uses jest's `expect`. A solution's own function of that name, as in a parser, does not count. */
function asserts(file: string, texts: Texts): boolean {
  return hasNode(file, texts, (node) => {
    if (!ts.isPropertyAccessExpression(node)) return false;
    const { expression, name } = node;
    if (!ts.isCallExpression(expression)) return expression.getText() === "expect";
    return expression.expression.getText() === "expect" && MATCHER.test(name.text);
  });
}

/**
 * Whether a module is a hidden suite's helper: only hidden files import it, no suite is named after it, and it either
 * holds only data or has "hidden" in its own name.
 */
function holdsHiddenCases(file: string, suites: string[], texts: Texts): boolean {
  const users = Object.keys(texts).filter((other) =>
    specifiersIn(texts[other]).some((name) => resolveAmong(texts, name, other) === file),
  );
  const isNamesake = (suite: string): boolean => path.basename(suite).startsWith(`${path.parse(file).name}.`);
  if (!users.every(isHiddenPath) || suites.some(isNamesake)) return false;
  if (isHiddenPath(file) && users.some((user) => path.dirname(user) === path.dirname(file))) return true;
  const isData = (node: ts.Node): boolean =>
    (ts.isArrayLiteralExpression(node) && node.elements.length > 0) ||
    (ts.isObjectLiteralExpression(node) && node.properties.some(ts.isPropertyAssignment));
  return (
    hasNode(file, texts, isData) && !hasNode(file, texts, (node) => ts.isFunctionLike(node) || ts.isClassLike(node))
  );
}

function hasNode(file: string, texts: Texts, fits: (node: ts.Node) => boolean): boolean {
  let isFound = false;
  walk(parse({ path: file, text: texts[file] }), (node) => !(isFound ||= fits(node)));
  return isFound;
}

/** The files that these import, directly or not, and for their types too. */
export function importedBy(files: string[], texts: Texts): string[] {
  const withTypes = Object.entries(texts).map(([file, text]) => [file, text.replace(/\bimport\s+type\s/g, "import ")]);
  const reached = files.flatMap((file) => filesReachedFrom(file, Object.fromEntries(withTypes)));
  return [...new Set(reached)].filter((file) => !files.includes(file));
}

/** What the code or a public suite reads with node:fs, as far as the names in their strings show. */
export function dataFiles({ paths, texts, testFiles }: JestProject, code: string[]): string[] {
  const readers = [...code, ...testFiles.flatMap((file) => (isHiddenPath(file) ? [] : texts[file]))];
  const text = readers.filter((each) => /["'](node:)?fs(\/promises)?["']/.test(each)).join("\n");
  const isNamed = (file: string): boolean =>
    [`"`, `'`, "`"].some((quote) => text.includes(path.basename(file) + quote));
  return paths.filter((file) => !isCodeName(file) && !isHiddenPath(file) && isNamed(file));
}

function whyNoCode(folder: string, suites: string[], texts: Texts): string {
  const [lost] = suites.flatMap((suite) =>
    specifiersIn(texts[suite].replace(/^\s*(\/\/|\/?\*).*/gm, ""))
      .filter((name) => /^(\.\.?|[@~])\//.test(name) && !resolveAmong(texts, name, suite))
      .map((name) => `${suite} imports "${name}", which is not in ${folder}.`),
  );
  const cause = lost ?? `The suites in ${folder} import no code.`;
  return `${cause} Name a folder that holds both the suites and the code that they import by its path.`;
}

function projectPaths(root: string): string[] {
  const [folders, paths]: string[][] = [[""], []];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const file = path.posix.join(folder, entry.name);
      const isSkipped = SKIPPED_FOLDER.test(entry.name) || fs.existsSync(path.join(root, file, "assignment.yaml"));
      if (!isSkipped) (entry.isDirectory() ? folders : entry.isFile() ? paths : []).push(file);
    }
    if (paths.length + folders.length > MOST_FILES)
      throw new UserError(`${root} holds over ${MOST_FILES} files. Name the folder of one assignment.`);
  }
  return paths.sort();
}
