import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../model/assignment/schema.js";
import { STUDENT_COMPILER_OPTIONS } from "../engine/compiler/options.js";
import { fingerprint, jsonBytes, readTree, within, type FileTree } from "../util/files/file-tree.js";
import { packageRoot } from "../util/package-root.js";
import { UserError } from "../util/user-error.js";
import { courseRulesOf } from "../workspace/course-rules.js";
import { FOLDER_NAME, HANDOUT_FORMAT_VERSION, type Handout } from "../workspace/handout.js";
import { EDITION_FOLDER, HANDOUT_FILE, publicFolderOf, ROOT_FILES_FILE } from "../workspace/layout.js";
import { originalsFrom } from "../workspace/originals.js";
import { dependenciesOf } from "./dependencies.js";
import { editionCode, type OptionalCommand } from "./edition-code.js";
import { packageFiles } from "./package-files.js";
import { publicFiles } from "./public-files.js";

export interface WorkspacePlan {
  assignments: Assignment[];
  courseRules?: Handout["terms"];
  extras?: OptionalCommand[];
}

/** Every file of a new workspace. */
export function workspaceFiles({ assignments, courseRules = {}, extras = [] }: WorkspacePlan): FileTree {
  const ids = assignments.map(({ id }) => id);
  checkFolderNames(assignments);
  const assignmentFiles = assignments.flatMap((each) => {
    const { rubric } = courseRulesOf({ handout: { terms: courseRules } }, each);
    return [...within(publicFolderOf(each.id), publicFiles(each, rubric))];
  });
  const code = editionCode(extras);
  const packages = packageFiles(dependenciesOf(code));
  const rootFiles: FileTree = new Map([
    ...templateFiles(),
    ["KIT.md", fs.readFileSync(path.join(packageRoot, "docs", "kit.md"))],
    ["package.json", jsonBytes(packages.workspace)],
    ["package-lock.json", jsonBytes(packages.lockfile)],
    ["tsconfig.json", jsonBytes(editorCompilerSettings())],
  ]);
  const edition: FileTree = new Map([
    ...within(`${EDITION_FOLDER}/dist`, code),
    ...within(EDITION_FOLDER, readTree(packageRoot, ["LICENSE"])),
    ...assignmentFiles,
    [`${EDITION_FOLDER}/package.json`, jsonBytes(packages.edition)],
    [ROOT_FILES_FILE, jsonBytes(mapValues(rootFiles, (bytes) => Buffer.from(bytes).toString()))],
  ]);
  const handout: Handout = {
    formatVersion: HANDOUT_FORMAT_VERSION,
    madeAt: new Date().toISOString(),
    assignments: ids,
    terms: courseRules,
    files: mapValues(edition, fingerprint),
  };
  return new Map([...originalsFrom(edition, ids), ...edition, [HANDOUT_FILE, jsonBytes(handout)]]);
}

/**
 * The template spells a leading dot as an underscore, since npm drops or renames some dot files when it packs.
 * Tools' settings end in .template, or those tools would apply them to this project.
 */
function templateFiles(): FileTree {
  const template = readTree(path.join(packageRoot, "starter", "workspace"));
  return new Map([...template].map(([file, bytes]) => [file.replace(/^_/, ".").replace(/\.template$/, ""), bytes]));
}

function editorCompilerSettings(): object {
  return {
    compilerOptions: { ...STUDENT_COMPILER_OPTIONS, types: ["node", "jest"], noEmit: true },
    include: ["**/*.ts", "**/*.tsx"],
    exclude: ["node_modules", EDITION_FOLDER],
  };
}

/** Each assignment becomes a folder of the workspace, on a disk that may not tell upper case from lower. */
export function checkFolderNames(assignments: Assignment[]): void {
  const taken = new Set([EDITION_FOLDER, "node_modules"]);
  for (const { id, folder } of assignments) {
    if (!FOLDER_NAME.test(id)) {
      throw new UserError(`Students will type "${id}" in commands. Rename ${folder} using letters, digits, - and _.`);
    }
    if (taken.has(id.toLowerCase())) {
      throw new UserError(`The workspace would have two folders called "${id}". Rename ${folder}, or leave it out.`);
    }
    taken.add(id.toLowerCase());
  }
}

function mapValues(tree: FileTree, convert: (bytes: Uint8Array) => string): Record<string, string> {
  return Object.fromEntries([...tree].map(([file, bytes]) => [file, convert(bytes)]));
}
