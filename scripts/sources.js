// What the build reads, and when that last changed. Uses Node alone: it runs before anything is installed.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const stampFile = path.join(root, "dist", ".built");

/** @returns {string[]} the folders that go into dist/, relative to the root */
export function sourceFolders() {
  const ids = fs.readdirSync(path.join(root, "assignments"));
  return [
    "grader",
    "starter/kit",
    "starter/scripted",
    "reference",
    "bench",
    ...ids.map((id) => `assignments/${id}/reference`),
  ];
}

/**
 * @param {string} folder relative to the root
 * @returns {string[]} its files, relative to the root
 */
export function filesUnder(folder) {
  if (!fs.existsSync(path.join(root, folder))) return [];
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(name) : [name];
  });
}

/**
 * @param {string[]} folders
 * @returns {number} when a file in them last changed, in milliseconds
 */
export function newestChange(folders) {
  return Math.max(0, ...folders.flatMap(filesUnder).map((file) => fs.statSync(path.join(root, file)).mtimeMs));
}
