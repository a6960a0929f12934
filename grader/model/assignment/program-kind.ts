// What sort of program an assignment asks for, and what it gives that program.
import { isCodeName, isJavaScriptName } from "../file-kinds.js";
import type { Assignment } from "./schema.js";
import { STARTER } from "./starter-files.js";
import { hasTables } from "./tables.js";

const USES_NODE = /["'](node:)?(fs|path|readline)(\/promises)?["']|\bprocess\.stdin\b/;

export function isJavaScript({ files }: Pick<Assignment, "files">): boolean {
  const programs = files.filter(({ name }) => isCodeName(name));
  return programs.length > 0 && programs.every(({ name }) => isJavaScriptName(name));
}

/** A script is run from top to bottom. Any other program is loaded, and then its `main` is called. */
export function isScript(assignment: Assignment): boolean {
  return hasTables(assignment) && !assignment.files.some(({ declares }) => declares.includes("main"));
}

/** Whether programs get standard input and node:fs. An assignment that is built on the kit keeps them to the kit. */
export function hasNodeModules(assignment: Assignment): boolean {
  const { texts, files, provided = [] } = assignment;
  if (provided.length > 0 || hasTables(assignment)) return true;
  if (files.some(({ name }) => USES_NODE.test(texts[STARTER + name] ?? ""))) return true;
  const suites = Object.keys(texts).filter((path) => path !== "spec.md" && !path.startsWith(STARTER));
  return suites.length > 0 && !suites.some((path) => texts[path].includes("rollcall/testing"));
}

/** Whether the instructor provides the file with this path in starter/. */
export function isProvided({ provided = [] }: Pick<Assignment, "provided">, path: string): boolean {
  return provided.some((entry) => `${path}/`.startsWith(`${entry.replace(/^\.\/|\/$/g, "")}/`));
}

/** The instructor's modules and data, by their paths in starter/. */
export function providedFiles(assignment: Assignment): Record<string, string> {
  const provided = Object.entries(assignment.texts)
    .filter(([path]) => path.startsWith(STARTER))
    .map(([path, text]) => [path.slice(STARTER.length), text]);
  return Object.fromEntries(provided.filter(([path]) => isProvided(assignment, path)));
}
