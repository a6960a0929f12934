import path from "node:path";
import { isSame, keepBeside, readIfThere, readTree, writeWhole, type FileTree } from "../util/files/file-tree.js";
import { didYouMean } from "../util/text/nearest.js";
import { UserError } from "../util/user-error.js";
import { pasteable, pathToType, resolveAssignment, type Workspace } from "./locate.js";
import { originalsFrom } from "./originals.js";

/** Puts back an assignment's starter, or one file, as it was handed out. Returns what it did. */
export function restore(workspace: Workspace, typed?: string): string[] {
  const { root, handout } = workspace;
  const originals = originalsFrom(readTree(root, Object.keys(handout.files)), handout.assignments);
  const oneFile = typed === undefined ? undefined : fileMeantBy(typed, root, originals);
  const chosen = oneFile === undefined ? starterFiles(workspace, originals, typed) : [oneFile];
  return chosen.map((name) => {
    const original = originals.get(name);
    if (original !== undefined) return putBack(path.join(root, name), original);
    return `The original of ${name} is gone too. To get it back, run ${pasteable(["update"])} with the handout's zip.`;
  });
}

/** The files to hand in, and any other file that is missing. Tests and notes of the student's stay as they are. */
function starterFiles(workspace: Workspace, originals: FileTree, typed?: string): string[] {
  const { id, files } = resolveAssignment(workspace, typed);
  const missing = [...originals.keys()].filter(
    (name) => name.startsWith(`${id}/`) && readIfThere(path.join(workspace.root, name)) === undefined,
  );
  return [...new Set([...files.map(({ name }) => `${id}/${name}`), ...missing])];
}

/** Takes a path from the current folder or from the workspace's root, or a name that only one file has. */
function fileMeantBy(typed: string, root: string, originals: FileTree): string | undefined {
  const names = [...originals.keys()];
  const written = typed.replaceAll("\\", "/");
  const called = (wanted: string): string[] => names.filter((name) => name.toLowerCase() === wanted.toLowerCase());
  const byPath = [...called(path.relative(root, written).split(path.sep).join("/")), ...called(written)];
  const byName = names.filter((name) => path.posix.basename(name).toLowerCase() === written.toLowerCase());
  if (byPath.length > 0 || byName.length === 1) return byPath[0] ?? byName[0];
  if (byName.length > 1) throw new UserError(`Which ${typed}? Name one of ${byName.join(", ")}.`);

  // A misspelt file must not be taken to mean its whole assignment.
  const isFolder = names.some((name) => name.startsWith(`${path.basename(path.resolve(written))}/`));
  if (isFolder || !/\.\w|\w\/\w/.test(written)) return undefined;
  const suggestion = didYouMean(
    written,
    written.includes("/") ? names : names.map((name) => path.posix.basename(name)),
  );
  throw new UserError(`${typed} did not come with the handout, so there is no original to restore.${suggestion}`);
}

function putBack(file: string, original: Uint8Array): string {
  const present = readIfThere(file);
  if (isSame(present, original)) return `${pathToType(file)} is already as it was handed out.`;
  const copy = present && keepBeside(file, "mine", present);
  writeWhole(file, original);
  return `Restored ${pathToType(file)}.${copy ? ` Your version is beside it: ${pathToType(copy)}` : ""}`;
}
