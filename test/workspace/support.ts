import fs from "node:fs";
import path from "node:path";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

export const builtIn = path.join(packageRoot, "assignments");

/** Runs `init`, and returns the path of what it made. */
export function handout(name: string, ...args: string[]) {
  const target = path.join(temporaryFolder(), name);
  const { status, stderr } = rollcall(["init", target, ...args]);
  if (status !== 0) throw new Error(stderr);
  return target;
}

/** A copy of craps that stands for an instructor's own assignment, with these files replaced. */
export function ownAssignment(id: string, changes: Record<string, string> = {}) {
  const folder = path.join(temporaryFolder(), id);
  fs.cpSync(path.join(builtIn, "craps"), folder, { recursive: true });
  for (const [file, text] of Object.entries(changes)) write(folder, file, text);
  return folder;
}

export function copyOf(folder: string) {
  const copy = path.join(temporaryFolder(), "my work");
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
}

export function read(folder: string, file: string) {
  return fs.readFileSync(path.join(folder, file), "utf8");
}

export function write(folder: string, file: string, text: string) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), text);
}

/** The text of every file in a folder, by its path. */
export function contentsOf(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((file) => [file.replaceAll(path.sep, "/"), read(folder, file)]));
}
