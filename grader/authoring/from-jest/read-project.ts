// Sorts the files of an ordinary jest project into suites, their helpers, and the code under test.
import fs from "node:fs";
import path from "node:path";
import { filesReachedFrom, isSuite, resolveAmong, specifiersIn } from "../../model/assignment/suites.js";
import { decodeLines } from "../../util/text/decode.js";
import { UserError } from "../../util/user-error.js";

const SKIPPED_FOLDER = /^(\..*|node_modules|coverage|dist|build)$/;
const READ_FILE = /\.([cm]?[jt]sx?|json)$/;
const HELPER = /(^|\/)(__\w+__|tests?|specs?|fixtures?)\/|\.json$|(^|[/._-])(test|spec)[._-]?(helper|util|data|case)/i;

/** Paths are relative to the folder, with forward slashes. */
export interface JestProject {
  texts: Record<string, string>;
  /** The suites and their helpers. */
  testFiles: string[];
  codeFiles: string[];
}

export function readProject(folder: string): JestProject {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder. Name the one that holds the suites and the code that they import.`);
  const texts = textsUnder(folder);
  const suites = Object.keys(texts).filter((file) => isSuite(file, texts[file]));
  if (suites.length === 0)
    throw new UserError(
      `${folder} holds no jest suite. Name a folder that has files such as sum.test.ts or sum.spec.js.`,
    );

  const reached = [...new Set(suites.flatMap((suite) => filesReachedFrom(suite, texts)))];
  const isAmongSuites = (file: string): boolean => suites.includes(file) || /\bexpect[(.]/.test(texts[file]);
  const testFiles = reached.filter((file) => isAmongSuites(file) || HELPER.test(file));
  const codeFiles = reached.filter((file) => !testFiles.includes(file));
  if (codeFiles.length === 0) {
    const lost = specifiersIn(texts[suites[0]]).find(
      (name) => name.startsWith(".") && !resolveAmong(texts, name, suites[0]),
    );
    const cause = lost
      ? `${suites[0]} imports "${lost}", which is not in ${folder}.`
      : `The suites in ${folder} import no code.`;
    throw new UserError(`${cause} Name a folder that holds both the suites and the code that they test.`);
  }
  for (const file of codeFiles) {
    const namesake = codeFiles.find((other) => other !== file && path.basename(other) === path.basename(file));
    if (namesake)
      throw new UserError(
        `${file} and ${namesake} have one name, and students hand in files without folders. Make an assignment of each, or rename one.`,
      );
  }
  return { texts, testFiles, codeFiles };
}

function textsUnder(root: string, folder = ""): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const file = path.posix.join(folder, entry.name);
    const isAssignment = fs.existsSync(path.join(root, file, "assignment.yaml"));
    if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name) && !isAssignment)
      Object.assign(texts, textsUnder(root, file));
    else if (entry.isFile() && READ_FILE.test(file)) texts[file] = decodeLines(fs.readFileSync(path.join(root, file)));
  }
  return texts;
}
