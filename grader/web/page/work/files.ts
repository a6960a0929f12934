import { isProvided } from "../../../model/assignment/program-kind.js";
import type { Assignment } from "../../../model/assignment/schema.js";
import { starterFiles } from "../../../model/assignment/starter-files.js";
import { isIgnored, isWorthReading } from "../../../model/file-kinds.js";
import type { SubmittedFile } from "../../../model/file-types.js";

/** Texts by their paths. */
export type Files = Readonly<Record<string, string>>;

/** The files that a student starts from, and may change. */
export function starterOf(assignment: Assignment): Files {
  const paths = starterFiles(assignment)
    .map(({ path }) => path)
    .filter((path) => !isProvided(assignment, path));
  return Object.fromEntries(paths.map((path) => [path, assignment.texts[`starter/${path}`]]));
}

/** What is checked and handed in. */
export function asSubmitted(files: Files): SubmittedFile[] {
  return Object.entries(files)
    .filter(([path]) => !isIgnored(path))
    .map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
}

export function areSame(one: Files, other: Files): boolean {
  return Object.keys({ ...one, ...other }).every((path) => one[path] === other[path]);
}

/** Why a new file cannot have this name, if it cannot. */
export function nameProblem(name: string, taken: string[]): string | undefined {
  if (!/^\w[\w.-]{0,80}\.\w+$/.test(name) || !isWorthReading(name))
    return "Use letters, digits and -, and end the name in .ts, .tsx, .js or .txt.";
  return taken.some((each) => each.toLowerCase() === name.toLowerCase()) ? `There is already a ${name}.` : undefined;
}
