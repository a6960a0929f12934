// Where things are in a workspace. Paths are relative to its root, with forward slashes.

/**
 * The student edition of rollcall. Node runs a folder's `main`, so this name is what makes `node rollcall check` work:
 * a command that needs no PATH and no npx, and reads the same in bash, cmd and PowerShell.
 */
export const EDITION_FOLDER = "rollcall";

/** The edition's `main`, from its own folder. */
export const LAUNCHER = "dist/grader/workspace/tools/launch.cjs";

/** Marks a folder as a workspace, and says what was handed out. */
export const HANDOUT_FILE = `${EDITION_FOLDER}/handout.json`;

/** The public files of an assignment: its manifest, spec, starter and public suite. */
export function publicFolderOf(id: string): string {
  return `${EDITION_FOLDER}/assignments/${id}`;
}

/** The files at the workspace's root as they were handed out, from which `restore` and `update` work. */
export const ROOT_FILES_FILE = `${EDITION_FOLDER}/root-files.json`;
