// Files that a user names, and how messages speak of them.
import fs from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "../user-error.js";

/** The path as a user would type it here: relative if it is under the working folder, and otherwise in full. */
export function asTyped(file: string): string {
  const relative = path.relative("", file);
  return relative.split(path.sep)[0] === ".." ? path.resolve(file) : relative || ".";
}

export function readUserFile(file: string, mostMegabytes = Infinity): Buffer {
  try {
    if (fs.statSync(file).size <= mostMegabytes * 2 ** 20) return fs.readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new UserError(`There is no file ${file}. Check the path.`);
    throw code === "EISDIR" ? new UserError(`${file} is a folder. Name a file.`) : cannotRead(file, error);
  }
  throw new UserError(`${file} is over ${mostMegabytes} MB. Check that it is the right file.`);
}

export function cannotRead(file: string, error: unknown): UserError {
  return new UserError(`Cannot read ${file} (${messageOf(error)}). Check the path and its permissions.`);
}
