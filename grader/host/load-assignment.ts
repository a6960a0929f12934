import fs from "node:fs";
import path from "node:path";
import { isWorthReading } from "../model/file-kinds.js";
import { isProvided } from "../model/assignment/program-kind.js";
import { specifiersIn, usesTesting, USUAL_SUITES } from "../model/assignment/suites.js";
import { TABLES } from "../model/assignment/tables.js";
import { pathsUnder, readTree } from "../util/files/file-tree.js";
import { decodeLines } from "../util/text/decode.js";
import { readYaml, type YamlFile } from "../util/files/read-yaml.js";
import { packageRoot } from "../util/package-root.js";
import { BUILT_IN_RULES } from "../model/scoring/scale.js";
import { didYouMean } from "../util/text/nearest.js";
import { UserError } from "../util/user-error.js";
import { assignmentSchema, type Assignment, type Manifest } from "../model/assignment/schema.js";
import { readTable } from "./read-table.js";

const MANIFEST = "assignment.yaml";
/** Every job carries them, and a program must be able to read them within its limits. */
const MOST_PROVIDED_MEGABYTES = 4;
const builtInFolder = path.join(packageRoot, "assignments");

/** The assignments that come with this copy of rollcall, in teaching order. */
export function builtInAssignments(): Assignment[] {
  return builtInIds()
    .map((id) => loadAssignment(path.join(builtInFolder, id)))
    .sort((a, b) => (a.order ?? Infinity) - (b.order ?? Infinity) || a.id.localeCompare(b.id, "en"));
}

/** Finds what a command's ASSIGNMENT means: a built-in id, or else the path of an assignment's folder. */
export function findAssignment(idOrPath: string): Assignment {
  const ids = builtInIds();
  if (ids.includes(idOrPath)) return loadAssignment(path.join(builtInFolder, idOrPath));
  if (isAssignmentFolder(idOrPath)) return loadAssignment(path.resolve(idOrPath));
  throw new UserError(
    `There is no assignment "${idOrPath}".${didYouMean(idOrPath, ids)}\n` +
      `Name one of ${ids.join(", ")}, or a folder that holds an ${MANIFEST}.`,
  );
}

export function loadAssignment(folder: string): Assignment {
  const manifest = readYaml(path.join(folder, MANIFEST), assignmentSchema);
  checkReferences(manifest);
  const texts = { ...textsIn(folder), ...providedIn(folder, manifest), ...tablesIn(folder, manifest.data) };
  return { ...manifest.data, id: path.basename(folder), folder, texts };
}

function providedIn(folder: string, { data, errorAt }: YamlFile<Manifest>): Assignment["texts"] {
  const starter = path.join(folder, "starter");
  const paths = data.provided ? pathsUnder(starter).filter((file) => isProvided(data, file)) : [];
  data.provided?.forEach((entry, index) => {
    const named = paths.filter((file) => isProvided({ provided: [entry] }, file));
    if (named.length === 0)
      throw errorAt(["provided", index], `starter/ has no "${entry}". Put the file or folder there.`);
    if (data.files.some(({ name }) => named.includes(name)))
      throw errorAt(["provided", index], `Students write ${entry}, so it cannot be provided too. List it only once.`);
  });
  const bytes = paths.reduce((total, file) => total + fs.statSync(path.join(starter, file)).size, 0);
  if (bytes > MOST_PROVIDED_MEGABYTES * 2 ** 20)
    throw errorAt(
      ["provided"],
      `These files hold over ${MOST_PROVIDED_MEGABYTES} MB, which is the limit. Use less data.`,
    );
  return Object.fromEntries(
    [...readTree(starter, paths)].map(([file, text]) => [`starter/${file}`, decodeLines(text)]),
  );
}

function tablesIn(folder: string, manifest: Manifest): Assignment["texts"] {
  const tables = Object.entries(TABLES).flatMap(([visibility, name]) => {
    const file = path.join(folder, name);
    const misspelt = file.replace(/yaml$/, "yml");
    if (fs.existsSync(misspelt))
      throw new UserError(`${misspelt} would not be read. Rename it to ${path.basename(file)}.`);
    return fs.existsSync(file) ? [[name, JSON.stringify(readTable(file, visibility, manifest))]] : [];
  });
  return Object.fromEntries(tables);
}

function textsIn(folder: string): Assignment["texts"] {
  const under = (name: string): string[] => pathsUnder(path.join(folder, name)).map((file) => `${name}/${file}`);
  const files = readTree(
    folder,
    ["spec.md", ...under("starter"), ...under("tests")].filter(
      (file) => isWorthReading(file) || /^tests\/.*\.json$/.test(file),
    ),
  );
  const texts = Object.fromEntries([...files].map(([file, bytes]) => [file, decodeLines(bytes)]));
  return { ...texts, ...sharedHelpers(folder, texts) };
}

/** The helpers outside tests/ through which a suite gets rollcall/testing. Without them it would seem an ordinary one. */
function sharedHelpers(folder: string, texts: Assignment["texts"]): Assignment["texts"] {
  const known = { ...texts };
  const reached = new Set(USUAL_SUITES.filter((suite) => suite in texts && !usesTesting(suite, texts)));
  for (const importer of reached) {
    for (const name of specifiersIn(known[importer]).filter((each) => each.startsWith("."))) {
      const file = path.posix.join(path.posix.dirname(importer), `${name.replace(/\.[jt]s$/, "")}.ts`);
      if (!fs.statSync(path.join(folder, file), { throwIfNoEntry: false })?.isFile()) continue;
      known[file] ??= decodeLines(fs.readFileSync(path.join(folder, file)));
      reached.add(file);
    }
  }
  return Object.fromEntries([...reached].flatMap((file) => (usesTesting(file, known) ? [[file, known[file]]] : [])));
}

export function isBuiltInId(id: string): boolean {
  return builtInIds().includes(id);
}

export function isBuiltIn({ folder }: Assignment): boolean {
  return path.dirname(folder) === builtInFolder;
}

export function isAssignmentFolder(folder: string): boolean {
  return fs.existsSync(path.join(folder, MANIFEST));
}

function builtInIds(): string[] {
  if (!fs.existsSync(builtInFolder)) return [];
  return fs.readdirSync(builtInFolder).filter((id) => isAssignmentFolder(path.join(builtInFolder, id)));
}

function checkReferences({ data, errorAt }: YamlFile<Manifest>): void {
  const partIds = data.parts.map((part) => part.id);
  const partChoice = partIds.length > 0 ? `Name one of the parts: ${partIds.join(", ")}.` : "List it under parts.";
  data.criteria.forEach(({ id, part }, index) => {
    if (data.criteria.findIndex((other) => other.id === id) < index) {
      throw errorAt(["criteria", index, "id"], `Two criteria are called "${id}". Rename one.`);
    }
    if (part === undefined ? partIds.length > 0 : !partIds.includes(part)) {
      throw errorAt(["criteria", index, "part"], `The criterion "${id}" is in no known part. ${partChoice}`);
    }
  });
  for (const name of Object.keys(data.lintChecks ?? {})) {
    if (data.criteria.some(({ lint }) => lint.some((use) => (typeof use === "string" ? use : use.check) === name)))
      continue;
    throw errorAt(["lintChecks", name], `No criterion has the lint check "${name}". Add lint: [${name}] to one.`);
  }
  const rules = data.rules ?? {};
  const coverer = new Map<string, string>();
  for (const [id, { covers = [] }] of Object.entries(rules)) {
    const fail = (message: string): Error => errorAt(["rules", id, "covers"], message);
    for (const other of covers) {
      const known = [...Object.keys(rules), ...Object.keys(BUILT_IN_RULES)];
      if (!known.includes(other)) throw fail(`There is no rule "${other}".${didYouMean(other, known)}`);
      if (coverer.has(other)) throw fail(`"${coverer.get(other)}" covers "${other}" already. Leave it under one rule.`);
      for (let above: string | undefined = id; above !== undefined; above = coverer.get(above)) {
        if (above === other) throw fail(`"${id}" would cover itself through "${other}". Take that out.`);
      }
      coverer.set(other, id);
    }
  }
  data.files.forEach(({ name, part }, index) => {
    if (part !== undefined && !partIds.includes(part)) {
      throw errorAt(["files", index, "part"], `${name} is in no known part. ${partChoice}`);
    }
  });
}
