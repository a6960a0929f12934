import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../model/assignment/schema.js";
import { filesReachedFrom, isHiddenPath, missingCheckFile, suitesOf, suiteTexts } from "../model/assignment/suites.js";
import { TABLES } from "../model/assignment/tables.js";
import { decodeText } from "../util/text/decode.js";
import { pathsUnder, readTree, staysInside, type FileTree } from "../util/files/file-tree.js";
import { UserError } from "../util/user-error.js";
import { SPEC_FILE } from "../student/given-files.js";
import type { Rubric } from "../model/scoring/rubric.js";
import { courseSpec } from "./course-spec.js";
import { importsOfTypeScript } from "./imports.js";

/** What students get of an assignment. A file goes in only if something public names it. */
export function publicFiles(assignment: Assignment, rubric?: Rubric): FileTree {
  const { id, folder, files } = assignment;
  const needed = [SPEC_FILE, ...missingCheckFile(assignment, "public"), ...files.map(({ name }) => `starter/${name}`)];
  const missing = needed.filter((file) => !fs.existsSync(path.join(folder, file)));
  if (missing.length > 0) {
    throw new UserError(`${id} cannot be handed out without ${missing.join(" and ")}. Add that to ${folder}.`);
  }
  const starter = pathsUnder(path.join(folder, "starter")).map((file) => `starter/${file}`);
  const tree = readTree(folder, [
    "assignment.yaml",
    SPEC_FILE,
    ...picturesInSpec(folder),
    ...starter,
    TABLES.public,
    ...suitesOf(assignment)
      .filter(({ visibility }) => visibility === "public")
      .flatMap((suite) =>
        suite.isOrdinary ? ordinarySuiteFiles(suite.path, assignment) : [...suiteFiles(folder, suite.path)],
      ),
  ]);
  const written = readText(folder, SPEC_FILE);
  const spec = rubric ? courseSpec(written, assignment, rubric) : written;
  return spec === written ? tree : tree.set(SPEC_FILE, Buffer.from(spec));
}

function picturesInSpec(folder: string): string[] {
  const links = [...readText(folder, SPEC_FILE).matchAll(/!\[[^\]]*\]\(<?([^)>]+?\.(?:png|jpe?g|gif|svg|webp))/gi)];
  const files = links.map((link) => path.posix.normalize(link[1].replaceAll("%20", " ")));
  return files.filter((file) => staysInside(file) && !/^(reference|samples|tests)\//i.test(file));
}

/** What it imports from outside tests/ is the student's own code, whichever folder the import names. */
function ordinarySuiteFiles(suite: string, assignment: Assignment): string[] {
  const files = filesReachedFrom(suite, suiteTexts(assignment));
  const hidden = files.find(isHiddenPath);
  if (hidden === undefined) return files;
  throw new UserError(
    `${path.join(assignment.folder, suite)} imports ${hidden}, which students must not get.\n` +
      "Move what the public suite needs to a helper with another name.",
  );
}

/** The public suite and the helpers that it imports. */
function suiteFiles(folder: string, suite: string): Set<string> {
  const files = new Set([suite]);
  for (const file of files) {
    if (file.endsWith(".json")) continue;
    for (const name of importsOfTypeScript(file, readText(folder, file)).filter((each) => each.startsWith("."))) {
      const imported = resolve(folder, path.posix.join(path.posix.dirname(file), name));
      if (imported === undefined) {
        throw new UserError(`${path.join(folder, file)} imports "${name}", which does not exist. Mend the import.`);
      }
      if (!/^(tests|starter)\//.test(imported) || /^tests\/(.*\/)?hidden/i.test(imported)) {
        throw new UserError(
          `${path.join(folder, file)} imports ${imported}, which students must not get.\n` +
            'Move what the public suite needs to a helper in tests/, or write "import type" if it needs only types.',
        );
      }
      files.add(imported);
    }
  }
  return files;
}

function resolve(folder: string, name: string): string | undefined {
  const stem = name.replace(/\.js$/, "");
  return [`${stem}.ts`, `${stem}.tsx`, name, `${stem}.js`, `${stem}/index.ts`].find((file) =>
    fs.statSync(path.join(folder, file), { throwIfNoEntry: false })?.isFile(),
  );
}

function readText(folder: string, file: string): string {
  return decodeText(fs.readFileSync(path.join(folder, file)));
}
