// Exporting again replaces an earlier export, and never anything else.
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import {
  fingerprint,
  jsonBytes,
  parseJson,
  pathsUnder,
  readIfThere,
  staysInside,
  writeWhole,
  type FileTree,
} from "../util/files/file-tree.js";
import { remove } from "../util/files/remove.js";
import { UserError } from "../util/user-error.js";

const RECORD_FILE = "rollcall-export.json";
const RECORD_FORMAT_VERSION = 1;
const ELSEWHERE = "Choose another --out, or remove it first.";

/** Each file that an export wrote in a folder, with its fingerprint. */
const recordSchema = z.object({
  formatVersion: z.number(),
  files: z.record(z.string().refine(staysInside), z.string()).default({}),
});

export function isFolder(place: string): boolean {
  return fs.existsSync(place) && fs.statSync(place).isDirectory();
}

export function writeExportFile(file: string, bytes: Uint8Array, isEarlierExport: (bytes: Buffer) => boolean): void {
  const earlier = readIfThere(file);
  if (fs.existsSync(file) && !(earlier && isEarlierExport(earlier))) throw notAnExport(file);
  writeWhole(file, bytes);
}

export function writeExportFolder(folder: string, files: FileTree): void {
  const earlier = earlierFilesIn(folder);
  const fingerprints = new Map([...files].map(([file, bytes]) => [file, fingerprint(bytes)]));
  const edited = [...new Set([...earlier.keys(), ...files.keys()])].filter((file) => {
    const bytes = readIfThere(path.join(folder, file));
    return bytes !== undefined && ![earlier.get(file), fingerprints.get(file)].includes(fingerprint(bytes));
  });
  if (edited.length > 0) {
    throw new UserError(
      `Exporting again would lose your changes to ${edited.join(", ")} in ${folder}.\n` +
        "Move what you changed out of the folder, export again, and copy your changes back in.",
    );
  }
  for (const file of earlier.keys()) if (!files.has(file)) remove(path.join(folder, file));
  for (const [file, bytes] of files) writeWhole(path.join(folder, file), bytes);
  const record = { formatVersion: RECORD_FORMAT_VERSION, files: Object.fromEntries(fingerprints) };
  writeWhole(path.join(folder, RECORD_FILE), jsonBytes(record));
}

function earlierFilesIn(folder: string): Map<string, string> {
  if (!fs.existsSync(folder) || (isFolder(folder) && pathsUnder(folder).length === 0)) return new Map();
  const bytes = readIfThere(path.join(folder, RECORD_FILE));
  const record = bytes && recordSchema.safeParse(parseJson(bytes)).data;
  if (!record) throw notAnExport(folder);
  if (record.formatVersion > RECORD_FORMAT_VERSION) {
    throw new UserError(`${folder} was exported by a newer rollcall than this one. ${ELSEWHERE}`);
  }
  return new Map(Object.entries(record.files));
}

function notAnExport(place: string): UserError {
  return new UserError(`${place} already exists, and is not an earlier export. ${ELSEWHERE}`);
}
