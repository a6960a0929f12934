import fs from "node:fs";
import path from "node:path";
import { pathsUnder, type FileTree } from "../util/files/file-tree.js";
import { packageRoot } from "../util/package-root.js";
import { importsOfJavaScript } from "./imports.js";

/** A command that gives something away, and so goes in only when the instructor asks. */
export type OptionalCommand = "play" | "graph";

const dist = path.join(packageRoot, "dist");
const ENTRY = "grader/cli.js";
const STUDENT_COMMANDS = ["list", "check", "run", "step", "replay", "submit", "restore", "update"];

/** These hold files that no import names: workers, the sandbox's scripts, images, and what other tools load. */
const WHOLE_FOLDERS = [
  "grader/engine",
  "grader/host",
  "grader/workspace/run",
  "grader/workspace/tools",
  "starter/kit",
  "starter/scripted",
];

/** These are left out even if something imports them, unless their command is asked for. So import them lazily. */
const WITHHELD: [RegExp, OptionalCommand?][] = [
  [/^grader\/(authoring\/verify\/|class\/policy\/course\/load\.|engine\/runner\/transcripts\.)/],
  [/^(assignments|reference)\//, "play"],
  [/^grader\/engine\/graph\/find-calls\./, "graph"],
];

/** The part of dist/ that students need: an entry point with their commands, and all that it can reach. */
export function editionCode(extras: OptionalCommand[]): FileTree {
  return codeReachedFrom([ENTRY], extras);
}

/** These files of dist/, the engine and the kit, and all that they import. */
export function codeReachedFrom(entries: string[], extras: OptionalCommand[]): FileTree {
  const isAllowed = (file: string): boolean => !isWithheld(file, extras);
  const wanted = new Set([...entries, ...WHOLE_FOLDERS.flatMap(runnableFilesIn).filter(isAllowed)]);
  const code: FileTree = new Map();
  for (const file of wanted) {
    const bytes =
      file === ENTRY ? entryPoint([...STUDENT_COMMANDS, ...extras]) : fs.readFileSync(path.join(dist, file));
    code.set(file, bytes);
    for (const imported of builtFilesImportedBy(file, bytes.toString()).filter(isAllowed)) wanted.add(imported);
  }
  return code;
}

/** By its path in dist/. The build asks too, for the page's scripts. */
export function isWithheld(file: string, extras: OptionalCommand[] = []): boolean {
  return WITHHELD.some(([pattern, extra]) => pattern.test(file) && !extras.some((each) => each === extra));
}

function runnableFilesIn(folder: string): string[] {
  const files = pathsUnder(path.join(dist, folder)).map((file) => `${folder}/${file}`);
  // Students' editors need the types of what they import, and no others.
  return files.filter((file) => (file.endsWith(".d.ts") ? file.startsWith("starter/") : !file.endsWith(".map")));
}

function builtFilesImportedBy(file: string, text: string): string[] {
  if (!/\.c?js$/.test(file)) return [];
  return importsOfJavaScript(text)
    .filter((name) => name.startsWith("."))
    .map((name) => path.posix.join(path.posix.dirname(file), name))
    .filter((imported) => fs.existsSync(path.join(dist, imported)));
}

function entryPoint(commands: string[]): Buffer {
  const lines = [
    'import { runCommandLine } from "./cli/command-line.js";',
    ...commands.map((name) => `import { ${name}Command } from "./cli/commands/${name}.js";`),
    `await runCommandLine([${commands.map((name) => `${name}Command`).join(", ")}]);`,
  ];
  return Buffer.from(`${lines.join("\n")}\n`);
}
