import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../host/load-assignment.js";
import type { Assignment } from "../model/assignment/schema.js";
import { packageRoot } from "../util/package-root.js";
import { didYouMean } from "../util/text/nearest.js";
import { UserError } from "../util/user-error.js";
import { parseHandout, type Handout } from "./handout.js";
import { EDITION_FOLDER, HANDOUT_FILE, publicFolderOf } from "./layout.js";

/** What Node runs for a command of this copy of rollcall. */
export const CLI_SCRIPT: string = path.join(packageRoot, "dist", "grader", "cli.js");

export interface Workspace {
  /** The absolute path of the folder that holds its package.json. */
  root: string;
  handout: Handout;
}

/** The workspace around the current folder, or else the one that this copy of rollcall belongs to. */
export function findWorkspace(): Workspace | undefined {
  const root = workspaceRoot();
  if (root === undefined) return undefined;
  const file = path.join(root, HANDOUT_FILE);
  return { root, handout: parseHandout(fs.readFileSync(file), file) };
}

export function requireWorkspace(): Workspace {
  const workspace = findWorkspace();
  if (workspace) return workspace;
  const below = fs.readdirSync(".").find(isWorkspace);
  const advice =
    below === undefined
      ? "Use cd to go to the folder that you unzipped, the one with README.md and package.json in it."
      : `There is one inside it. Go there first:\n  cd ${quoted(below)}`;
  throw new UserError(`This command works in a student's workspace, and ${process.cwd()} is not one.\n${advice}`);
}

/** The workspace's assignments, in teaching order. Their `folder` holds the public files, not the student's. */
export function workspaceAssignments(workspace: Workspace): Assignment[] {
  return workspace.handout.assignments.map((id) => resolveAssignment(workspace, id));
}

/** What a command's ASSIGNMENT means here. Left out, it is the one whose folder we are in, or the only one. */
export function resolveAssignment(workspace: Workspace, typed?: string): Assignment {
  const ids = workspace.handout.assignments;
  const id = typed === undefined ? impliedAssignment(workspace) : idMeantBy(workspace, typed);
  if (id !== undefined) return loadAssignment(path.join(workspace.root, publicFolderOf(id)));
  const problem =
    typed === undefined
      ? "Which assignment? Add its name to the command."
      : `There is no assignment "${typed}" in this workspace.${didYouMean(typed, ids)}`;
  throw new UserError(`${problem}\nThe assignments here: ${ids.join(", ")}.`);
}

/** The id of the assignment that a command means when it names none, if that is clear. */
export function impliedAssignment(workspace: Workspace): string | undefined {
  const ids = workspace.handout.assignments;
  return ids.length === 1 ? ids[0] : idAround(workspace, process.cwd());
}

/** The absolute path of the folder with the student's own files. */
export function studentFolder({ root }: Workspace, { id }: Pick<Assignment, "id">): string {
  return path.join(root, id);
}

/** A rollcall command that works when pasted into the terminal that started this one, whatever its shell. */
export function pasteable(args: string[]): string {
  const root = workspaceRoot();
  const program = root ? path.join(root, EDITION_FOLDER) : CLI_SCRIPT;
  return ["node", pathToType(program), ...args].map(quoted).join(" ");
}

/** A path as seen from the user's terminal, with the slashes that every shell takes. */
export function pathToType(file: string): string {
  // npm runs a script in the package's folder, but the prompt comes back where the user was.
  const { npm_command: npmCommand, INIT_CWD: whereNpmStarted } = process.env;
  const isInScript = npmCommand !== undefined && npmCommand !== "exec" && process.cwd() === workspaceRoot();
  const isStartedInside = whereNpmStarted !== undefined && rootAbove(whereNpmStarted) === process.cwd();
  const from = isInScript && isStartedInside ? whereNpmStarted : process.cwd();
  return path.relative(from, file).split(path.sep).join("/") || ".";
}

function quoted(word: string): string {
  if (/^[\w./:=-]+$/.test(word)) return word;
  // Double quotes are the only kind that cmd knows, but other shells still expand some characters inside them.
  const isExpanded = /["$`!\\]/.test(word) && process.platform !== "win32";
  return isExpanded ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function workspaceRoot(): string | undefined {
  const home = path.dirname(packageRoot);
  return rootAbove(process.cwd()) ?? (isWorkspace(home) ? home : undefined);
}

function rootAbove(folder: string): string | undefined {
  if (isWorkspace(folder)) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? undefined : rootAbove(parent);
}

function isWorkspace(folder: string): boolean {
  return fs.existsSync(path.join(folder, HANDOUT_FILE));
}

/** Takes a name in any letter case, and the path of a folder or file, as tab completion and editors give it. */
function idMeantBy(workspace: Workspace, typed: string): string | undefined {
  const isPath = /[\\/.]/.test(typed);
  const byName = idCalled(workspace, typed) ?? idCalled(workspace, path.parse(typed).name);
  return (isPath ? idAround(workspace, path.resolve(typed)) : undefined) ?? byName;
}

function idAround(workspace: Workspace, file: string): string | undefined {
  return idCalled(workspace, path.relative(workspace.root, file).split(path.sep)[0]);
}

function idCalled({ handout }: Workspace, name: string): string | undefined {
  return handout.assignments.find((id) => id.toLowerCase() === name.toLowerCase());
}
