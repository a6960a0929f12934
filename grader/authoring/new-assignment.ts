import fs from "node:fs";
import path from "node:path";
import { STUDENT_COMPILER_OPTIONS } from "../engine/compiler/options.js";
import type { Assignment } from "../model/assignment/schema.js";
import { jsonBytes, readTree, writeWhole } from "../util/files/file-tree.js";
import { remove } from "../util/files/remove.js";
import { packageRoot } from "../util/package-root.js";
import { decodeText } from "../util/text/decode.js";
import { UserError } from "../util/user-error.js";
import { FAULTS_FILE, STUDENT_TESTS_FOLDER } from "../host/load-solutions.js";
import { findAssignment, isBuiltIn, isBuiltInId } from "../host/load-assignment.js";

const TEMPLATE = path.join(packageRoot, "starter", "assignment");
/** Stands for the id in the template's file names and text. */
const TEMPLATE_ID = "my-assignment";
const SCHEMAS = { "assignment.yaml": "assignment", "samples/samples.yaml": "samples", [FAULTS_FILE]: "faults" };

/** Returns what to tell the author. */
export async function newAssignment(target: string, from: string | undefined): Promise<string> {
  await makeFolder(target, (folder, id) => {
    if (from === undefined) writeExample(folder, id);
    else writeCopy(folder, findAssignment(from));
    addEditorSupport(folder, { hasJestPreset: true });
  });
  return nextSteps(target, from === undefined ? "a small example about tossing coins" : `a copy of ${from}`, [
    "To make it yours, edit assignment.yaml, spec.md, starter/, reference/, tests/ and samples/.",
  ]);
}

function writeExample(folder: string, id: string): void {
  for (const [file, bytes] of readTree(TEMPLATE)) {
    const text = decodeText(bytes).replaceAll(TEMPLATE_ID, id);
    writeWhole(path.join(folder, file.replaceAll(TEMPLATE_ID, id)), Buffer.from(text));
  }
}

/** The copy names its original, so that `verify` can say what the original's solution earns. */
function writeCopy(folder: string, original: Assignment): void {
  const files = readTree(original.folder);
  const name = isBuiltIn(original)
    ? original.id
    : `./${path.relative(folder, original.folder).split(path.sep).join("/")}`;
  const manifest = decodeText(files.get("assignment.yaml")!).replace(/^adaptedFrom:.*\r?\n?/m, "");
  files.set("assignment.yaml", Buffer.from(`${manifest.trimEnd()}\n\nadaptedFrom: ${JSON.stringify(name)}\n`));
  for (const [file, bytes] of files) writeWhole(path.join(folder, file), bytes);
}

/** Makes an assignment's folder, whole or not at all. */
export async function makeFolder(
  target: string,
  fill: (folder: string, id: string) => Promise<void> | void,
): Promise<void> {
  const folder = path.resolve(target);
  const id = path.basename(folder);
  if (!/^[A-Za-z][\w-]*$/.test(id)) {
    throw new UserError(
      `"${id}" cannot be an id, since students will type it. Use letters, digits and -, as in dice-game.`,
    );
  }
  if (fs.existsSync(folder))
    throw new UserError(`${target} exists already. Choose another id, or move that folder away.`);

  const unfinished = `${folder}.unfinished`;
  try {
    await fill(unfinished, id);
    fs.renameSync(unfinished, folder);
  } finally {
    remove(unfinished);
  }
}

export function nextSteps(target: string, description: string, advice: string[]): string {
  const id = path.basename(target);
  const typed = path.isAbsolute(target) || target.startsWith(".") ? target : `./${target}`;
  return [
    `Made ${typed}, ${description}.`,
    ...advice,
    ...(isBuiltInId(id) ? [`Always name yours as ${typed}, since ${id} alone means the built-in assignment.`] : []),
    "After each change, run:",
    `  npx rollcall verify ${/\s/.test(typed) ? `"${typed}"` : typed}`,
    `The authors' page is ${path.join(packageRoot, "docs", "authors.md")}`,
  ].join("\n");
}

export function addEditorSupport(folder: string, { hasJestPreset }: { hasJestPreset: boolean }): void {
  const writeJson = (name: string, data: object): void => writeWhole(path.join(folder, name), jsonBytes(data));
  writeJson("tsconfig.json", {
    compilerOptions: {
      ...STUDENT_COMPILER_OPTIONS,
      types: ["node", "jest"],
      ...(!hasJestPreset && { rootDirs: ["tests", "reference", "starter"] }),
    },
    exclude: ["samples/wrong", STUDENT_TESTS_FOLDER],
  });
  if (hasJestPreset) writeJson("jest.config.json", { preset: "rollcall" });

  for (const [name, schema] of Object.entries(SCHEMAS)) {
    const file = path.join(folder, name);
    if (!fs.existsSync(file)) continue;
    const schemaPath = path.relative(path.dirname(file), path.join(packageRoot, "schemas", `${schema}.schema.json`));
    const text = decodeText(fs.readFileSync(file)).replace(/^# yaml-language-server:.*\r?\n/, "");
    fs.writeFileSync(file, `# yaml-language-server: $schema=${schemaPath.split(path.sep).join("/")}\n${text}`);
  }
}
