import fs from "node:fs";
import path from "node:path";

/**
 * Removes a file, a link, or a folder with all that is in it, if it is there. `fs.rmSync` would do, but in Node 23 to
 * 24.13 it fails on a path that is not ASCII, such as any under C:\Users\José.
 */
export function remove(place: string): void {
  try {
    if (!fs.lstatSync(place).isDirectory()) return fs.unlinkSync(place);
    for (const name of fs.readdirSync(place)) remove(path.join(place, name));
    fs.rmdirSync(place);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}
