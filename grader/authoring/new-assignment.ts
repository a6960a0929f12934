import fs from "node:fs";
import path from "node:path";
import { STUDENT_COMPILER_OPTIONS } from "../engine/compiler/options.js";
import { remove } from "../util/files/remove.js";
import { packageRoot } from "../util/package-root.js";
import { UserError } from "../util/user-error.js";
import { FAULTS_FILE, STUDENT_TESTS_FOLDER } from "../host/load-solutions.js";
import { findAssignment } from "../host/load-assignment.js";

const TEMPLATE = path.join(packageRoot, "starter", "assignment");
/** Stands for the id in the template's file names and text. */
const TEMPLATE_ID = "my-assignment";
const SCHEMAS = { "assignment.yaml": "assignment", "samples/samples.yaml": "samples", [FAULTS_FILE]: "faults" };

/** Returns what to tell the author. */
export async function newAssignment(target: string, from: string | undefined): Promise<string> {
  await makeFolder(target, (folder, id) => {
    const source = from === undefined ? TEMPLATE : findAssignment(from).folder;
    copyRenaming(source, folder, (text) => text.replaceAll(TEMPLATE_ID, id));
    addEditorSupport(folder, { hasJestPreset: true });
    if (from !== undefined) noteOriginal(folder, source);
  });
  return nextSteps(target, from === undefined ? "a small, complete assignment" : `a copy of ${from}`, [
    "Edit assignment.yaml, spec.md, starter/, reference/, tests/ and samples/. After each change, run:",
  ]);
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

/** `advice` leads up to the command that verifies the assignment. */
export function nextSteps(target: string, description: string, advice: string[]): string {
  const typed = path.isAbsolute(target) || target.startsWith(".") ? target : `./${target}`;
  return [
    `Made ${typed}, ${description}.`,
    ...advice,
    `  npx rollcall verify ${/\s/.test(typed) ? `"${typed}"` : typed}`,
    `The authors' page is ${path.join(packageRoot, "docs", "authors.md")}`,
  ].join("\n");
}

function copyRenaming(from: string, to: string, rename: (text: string) => string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    if (entry.name === "node_modules" || entry.name === ".git") continue;
    const [source, copy] = [path.join(from, entry.name), path.join(to, rename(entry.name))];
    if (entry.isDirectory()) copyRenaming(source, copy, rename);
    // Latin-1 keeps every byte, whatever the file holds.
    else fs.writeFileSync(copy, rename(fs.readFileSync(source, "latin1")), "latin1");
  }
}

/** So that `verify` can say what the original's solution earns. */
function noteOriginal(folder: string, original: string): void {
  const isBuiltIn = path.dirname(original) === path.join(packageRoot, "assignments");
  const name = isBuiltIn ? path.basename(original) : `./${path.relative(folder, original).split(path.sep).join("/")}`;
  const file = path.join(folder, "assignment.yaml");
  const text = fs.readFileSync(file, "utf8").replace(/^adaptedFrom:.*\r?\n?/m, "");
  fs.writeFileSync(file, `${text.trimEnd()}\n\nadaptedFrom: ${JSON.stringify(name)}\n`);
}

export function addEditorSupport(folder: string, { hasJestPreset }: { hasJestPreset: boolean }): void {
  const writeJson = (name: string, data: object): void =>
    fs.writeFileSync(path.join(folder, name), `${JSON.stringify(data, null, 2)}\n`);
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
    const text = fs.readFileSync(file, "utf8").replace(/^# yaml-language-server:.*\r?\n/, "");
    fs.writeFileSync(file, `# yaml-language-server: $schema=${schemaPath.split(path.sep).join("/")}\n${text}`);
  }
}
