// Each student's graded files are kept in the results, where `rollcall run` and `rollcall replay` can be pointed.
import fs from "node:fs";
import path from "node:path";
import { remove } from "../../util/files/remove.js";
import { decodeLines } from "../../util/text/decode.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import type { SourceFile, SubmittedFile } from "../../model/file-types.js";
import { safeName } from "./file-names.js";
import { SUBMISSIONS_FOLDER } from "./folder-layout.js";
import type { HandInRecord } from "./record.js";

/** What a disk says of paths that a zip can hold and it cannot, such as a file and a folder with one name. */
const IMPOSSIBLE_PATH = ["ENAMETOOLONG", "ENOTDIR", "EISDIR", "EEXIST", "EILSEQ"];

export function gradedFolder(resultsFolder: string, { fileName }: Pick<HandInRecord, "fileName">): string {
  return path.join(resultsFolder, SUBMISSIONS_FOLDER, fileName);
}

export function readGradedFiles(resultsFolder: string, record: HandInRecord): SourceFile[] {
  return readGradedBytes(resultsFolder, record).map((file) => ({ path: file.path, text: decodeLines(file.bytes) }));
}

export function readGradedBytes(resultsFolder: string, record: HandInRecord): SubmittedFile[] {
  return record.sourcePaths.flatMap((sourcePath) => {
    const file = path.join(gradedFolder(resultsFolder, record), storedPath(sourcePath));
    return fs.existsSync(file) ? [{ path: sourcePath, bytes: fs.readFileSync(file) }] : [];
  });
}

/** Makes the folder hold these files and no others. Returns false if their paths cannot exist on this disk. */
export function keepGradedFiles(folder: string, files: SubmittedFile[]): boolean {
  const wanted = files.map((file) => storedPath(file.path));
  const present = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  if (present.some((name) => !wanted.some((file) => `${file}${path.sep}`.startsWith(`${name}${path.sep}`)))) {
    remove(folder);
  }
  try {
    files.forEach(({ bytes }, index) => writeIfChanged(path.join(folder, wanted[index]), bytes, { durable: false }));
    return true;
  } catch (error) {
    if (IMPOSSIBLE_PATH.includes(((error as Error).cause as NodeJS.ErrnoException | undefined)?.code ?? ""))
      return false;
    throw error;
  }
}

function storedPath(sourcePath: string): string {
  return path.join(...sourcePath.split("/").map(safeName));
}
