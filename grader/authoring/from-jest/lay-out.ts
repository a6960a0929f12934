// Where each file of a jest project goes in the assignment's folder.
import fs from "node:fs";
import path from "node:path";
import { exportedNames, parse } from "../../engine/compiler/syntax.js";
import type { RequiredFile } from "../../model/assignment/schema.js";
import { isHiddenPath, resolveAmong, specifiersIn } from "../../model/assignment/suites.js";
import { isCodeName } from "../../model/file-kinds.js";
import type { FileTree } from "../../util/files/file-tree.js";
import { decodeLines } from "../../util/text/decode.js";
import { UserError } from "../../util/user-error.js";
import { declaredNames, starterOf } from "./make-starter.js";
import { dataFiles, importedBy, type JestProject } from "./read-project.js";

const { posix } = path;

export interface Layout {
  /** tests/, starter/ and reference/. */
  tree: FileTree;
  files: RequiredFile[];
  provided: string[];
  /** Modules of the solution's that students neither get nor need. */
  withheld: string[];
}

/** With `solutionFiles`, the project's code is the starter. Without, it is the solution. */
export function layOut(project: JestProject, solutionFiles?: string[]): Layout {
  const { texts, testFiles, testedFiles } = project;
  const original = (file: string): Uint8Array => fs.readFileSync(path.join(project.folder, file));
  const solutions = solutionFiles
    ? solutionsFor(project, solutionFiles)
    : Object.fromEntries(filesToWrite(project).map((file) => [file, texts[file]]));
  const required = Object.keys(solutions).filter((file) => Object.hasOwn(texts, file));
  const starters = Object.fromEntries(
    required.map((file) => [file, solutionFiles ? texts[file] : starterOf({ path: file, text: texts[file] })]),
  );
  const used = importedBy([...new Set([...testedFiles, ...required])], { ...texts, ...solutions });
  const givenModules = [
    ...new Set([
      ...testedFiles.filter((file) => !required.includes(file)),
      ...importedBy([...required, ...testedFiles], { ...texts, ...starters }),
      ...used.filter((file) => Object.hasOwn(texts, file) && (solutionFiles || file.endsWith(".json"))),
    ]),
  ];
  const ownModules = [...new Set([...used, ...Object.keys(solutions)])].filter(
    (file) => !required.includes(file) && !givenModules.includes(file),
  );
  const data = dataFiles(project, [...Object.values(solutions), ...used.flatMap((file) => texts[file] ?? [])]);

  checkNames(required);
  const home = posix.dirname(required[0]);
  const placeOf = (file: string): string => {
    const inHome = posix.relative(home, file);
    return required.includes(file) || inHome.startsWith("../") ? posix.basename(file) : inHome;
  };
  const suitesFolder = sharedFolder(testFiles);
  const tree: FileTree = new Map([
    ...testFiles.map((file) => [`tests/${file.slice(suitesFolder.length)}`, original(file)] as const),
    ...required.map((file) => [`starter/${placeOf(file)}`, Buffer.from(starters[file])] as const),
    ...givenModules.map((file) => [`starter/${placeOf(file)}`, original(file)] as const),
    ...data.map((file) => [`starter/${file}`, original(file)] as const),
    ...[...required, ...ownModules].map(
      (file) => [`reference/${placeOf(file)}`, Buffer.from(solutions[file] ?? texts[file])] as const,
    ),
  ]);
  // A solution may export more than the suites ask for.
  const asked = wordsIn([...testFiles.map((file) => texts[file]), ...Object.values(starters)].join("\n"));
  const files = required.map((file) => ({
    name: placeOf(file),
    declares: declaredNames({ path: file, text: solutions[file] }).filter((name) =>
      name.split(".").every((word) => asked.has(word)),
    ),
  }));
  const provided = [...new Set([...givenModules.map(placeOf), ...data])];
  return { tree, files, provided, withheld: ownModules.map(placeOf) };
}

/** A tested file with only types or re-exports is given as it is, and students write what it imports. */
function filesToWrite({ testedFiles, texts }: JestProject): string[] {
  const hasWork = (file: string): boolean => starterOf({ path: file, text: texts[file] }).includes("TODO");
  const reached = new Set(testedFiles);
  for (const file of reached) {
    const imported = hasWork(file)
      ? []
      : specifiersIn(texts[file]).flatMap((name) => resolveAmong(texts, name, file) ?? []);
    for (const each of imported.filter(isCodeName)) reached.add(each);
  }
  const withWork = [...reached].filter(hasWork);
  return withWork.length > 0 ? withWork : testedFiles;
}

/**
 * Each solution's text, by the path of the file that it completes: the one of its name, or else the tested one that is
 * most like it. A solution's own helper gets a new path beside those.
 */
function solutionsFor({ texts, testedFiles }: JestProject, given: string[]): Record<string, string> {
  const candidates = [...testedFiles, ...importedBy(testedFiles, texts)];
  const namesakeOf = (file: string): string | undefined =>
    candidates.find((candidate) => posix.basename(candidate) === path.basename(file));
  const unsolved = new Set(testedFiles.filter((file) => !given.some((each) => namesakeOf(each) === file)));
  const solutions: Record<string, string> = {};
  for (const file of given) {
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      throw new UserError(`The solution ${file} is not a file. Give its path from the folder that you are in.`);
    const text = decodeLines(fs.readFileSync(file));
    const exported = namesIn(file, text);
    const likeness = (other: string): number =>
      [...namesIn(other, texts[other])].filter((name) => exported.has(name)).length +
      Number(path.basename(file).includes(posix.parse(other).name));
    const [likest] = [...unsolved].sort((a, b) => likeness(b) - likeness(a));
    const isHelper = likest === undefined || (likeness(likest) === 0 && unsolved.size < testedFiles.length);
    const target =
      namesakeOf(file) ?? (isHelper ? posix.join(posix.dirname(testedFiles[0]), path.basename(file)) : likest);
    unsolved.delete(target);
    solutions[target] = text;
  }
  return solutions;
}

function checkNames(required: string[]): void {
  for (const file of required) {
    const name = posix.basename(file);
    const namesake = required.find((other) => other !== file && posix.basename(other) === name);
    if (namesake !== undefined)
      throw new UserError(
        `${file} and ${namesake} have one name, and students hand in files without folders. Make an assignment of each, or rename one.`,
      );
    if (!/^\w[\w.-]*$/.test(name))
      throw new UserError(
        `Students will hand in "${name}", and platforms change such names. Rename it with only letters, digits, dots, - and _.`,
      );
  }
}

function namesIn(file: string, text: string): Set<string> {
  const source = { path: file, text };
  return new Set([...declaredNames(source), ...exportedNames(parse(source)).keys()]);
}

/** The folder that all these paths start with. It stops above `__tests__` or a hidden folder, whose names matter. */
function sharedFolder(paths: string[]): string {
  let folder = paths[0].replace(/[^/]*$/, "");
  while (isHiddenPath(folder) || folder.includes("__tests__") || !paths.every((file) => file.startsWith(folder)))
    folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

function wordsIn(text: string): Set<string> {
  return new Set(text.split(/[^\w$]+/));
}
