import { isBuiltin } from "node:module";
import path from "node:path";
import type { Assignment } from "../model/assignment/schema.js";
import { missingCheckFile, suitesOf } from "../model/assignment/suites.js";
import { decodeText } from "../util/text/decode.js";
import { pathsUnder, readTree, type FileTree } from "../util/files/file-tree.js";
import { UserError } from "../util/user-error.js";
import { importsOfTypeScript } from "../handout/imports.js";

const SUPPLIED_TO_SUITES = ["rollcall/testing", "@jest/globals"];

/** What grading needs of an assignment. Its folder may hold much else, such as a roster, and that stays behind. */
export function gradingFiles(assignment: Assignment): FileTree {
  const { id, folder, files } = assignment;
  const inside = (name: string): string[] => pathsUnder(path.join(folder, name)).map((file) => `${name}/${file}`);
  const tree = readTree(folder, ["assignment.yaml", ...inside("starter"), ...inside("tests")]);
  const missing = [...missingCheckFile(assignment, "public"), ...files.map(({ name }) => `starter/${name}`)].filter(
    (file) => !tree.has(file),
  );
  if (missing.length > 0) {
    throw new UserError(`${id} cannot be exported without ${missing.join(" and ")}. Add that to ${folder}.`);
  }
  // An ordinary suite runs in the sandbox, where it has only tests/ and the program.
  const loaded = readTree(
    folder,
    suitesOf(assignment).flatMap((suite) => (suite.isOrdinary ? [] : suite.path)),
  );
  for (const [file, bytes] of loaded) {
    const names = file.endsWith(".json") ? [] : importsOfTypeScript(file, decodeText(bytes));
    for (const name of names.filter((each) => !isBuiltin(each) && !SUPPLIED_TO_SUITES.includes(each))) {
      loaded.set(...importedFile(folder, file, name));
    }
  }
  return new Map([...tree, ...loaded]);
}

function importedFile(folder: string, importer: string, name: string): [string, Uint8Array] {
  const file = path.posix.join(path.posix.dirname(importer), name);
  const isInside = name.startsWith(".") && !file.startsWith("../");
  const [found] = readTree(
    folder,
    isInside ? [`${file.replace(/\.[jt]s$/, "")}.ts`, file, `${file}.js`, `${file}.json`] : [],
  );
  if (found) return found;
  throw new UserError(
    `${path.join(folder, importer)} imports "${name}", which the platform would not have.\n` +
      "An exported suite may import rollcall/testing, Node's modules and files in its assignment's folder. " +
      "Move what it needs into tests/.",
  );
}
