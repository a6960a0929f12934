// Made-up programs for the pages' tests.
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../../support/package-root.js";

const read = (folder: string) =>
  fs.readFileSync(path.join(packageRoot, "assignments/craps", folder, "craps.ts"), "utf8");

export const REFERENCE = read("reference");
export const STARTER = read("starter");
/** Right programs, each written in its own way. */
export const OWN_WAYS = ["arrow-functions", "classes-and-crypto", "recursive-async"].map((name) =>
  read(`samples/right/${name}`),
);

export function edited(program: string, find: string, replacement: string) {
  if (!program.includes(find)) throw new Error(`The program has no "${find}".`);
  return program.replace(find, () => replacement);
}

/** A copy of the reference, with what a hurried copier changes. */
export const DISGUISED = REFERENCE.replace(/\bsum\b/g, "type")
  .replace(/\bverdict\b/g, "state")
  .replace(/\bwins\b/g, "victories")
  .replace(/\/\*\*.*\*\//g, "// All my own work.")
  .replace(/^ {2}const /gm, "  let ")
  .replace(/;$/gm, "")
  .replace(/^ +/gm, "\t");
