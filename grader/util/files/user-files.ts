// Files that a user names, and how messages speak of them.
import path from "node:path";
import { messageOf, UserError } from "../user-error.js";

/** The path as a user would type it here: relative if it is under the working folder, and otherwise in full. */
export function asTyped(file: string): string {
  const relative = path.relative("", file);
  return relative.split(path.sep)[0] === ".." ? path.resolve(file) : relative || ".";
}

export function cannotRead(file: string, error: unknown): UserError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return new UserError(`There is no file ${file}. Check the path.`);
  if (code === "EISDIR") return new UserError(`${file} is a folder. Name a file.`);
  return new UserError(`Cannot read ${file} (${messageOf(error)}). Check the path and its permissions.`);
}
