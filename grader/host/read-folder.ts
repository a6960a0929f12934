import fs from "node:fs";
import path from "node:path";
import { isIgnored, isWorthReading, MAX_FILE_BYTES } from "../model/file-kinds.js";
import type { SubmittedFile } from "../model/file-types.js";

/** The files of one program in a folder of the user's own. Links are not followed. */
export function readFolder(folder: string, within = ""): SubmittedFile[] {
  const entries = fs.readdirSync(path.join(folder, within), { withFileTypes: true });
  return entries.flatMap((entry) => {
    const relative = path.posix.join(within, entry.name);
    if (isIgnored(relative)) return [];
    if (entry.isDirectory()) return readFolder(folder, relative);
    if (!entry.isFile()) return [];
    return {
      path: relative,
      bytes: isWorthReading(relative) ? readStart(path.join(folder, relative)) : new Uint8Array(),
    };
  });
}

/** One byte past the limit is enough to know that a file is too large. */
function readStart(file: string): Uint8Array {
  const descriptor = fs.openSync(file, "r");
  try {
    const bytes = new Uint8Array(Math.min(fs.fstatSync(descriptor).size, MAX_FILE_BYTES + 1));
    return bytes.subarray(0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}
