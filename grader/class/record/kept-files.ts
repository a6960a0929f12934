// Every file of every attempt is kept under its digest, so a file that many hand in is stored once.
import fs from "node:fs";
import path from "node:path";
import type { SourceFile, SubmittedFile } from "../../model/file-types.js";
import { digestOf } from "../../util/files/digest.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { decodeLines } from "../../util/text/decode.js";
import { ATTEMPTS_FOLDER } from "./folder-layout.js";

export interface KeptFile {
  /** As it was handed in. */
  path: string;
  digest: string;
}

export function listFiles(files: SubmittedFile[]): KeptFile[] {
  return files.map((file) => ({ path: file.path, digest: digestOf([file.bytes]) }));
}

export function gradedFilesOf({ files = [], sourcePaths }: { files?: KeptFile[]; sourcePaths: string[] }): KeptFile[] {
  return files.filter((file) => sourcePaths.includes(file.path));
}

export function keepFiles(resultsFolder: string, files: SubmittedFile[]): KeptFile[] {
  const kept = listFiles(files);
  kept.forEach((file, index) => writeIfChanged(placeOf(resultsFolder, file), files[index].bytes));
  return kept;
}

/** Throws if one is gone or damaged. */
export function readKeptBytes(resultsFolder: string, files: KeptFile[]): SubmittedFile[] {
  return files.map((file) => {
    const bytes = new Uint8Array(fs.readFileSync(placeOf(resultsFolder, file)));
    if (digestOf([bytes]) !== file.digest) throw new Error(`the kept copy of ${file.path} is damaged`);
    return { path: file.path, bytes };
  });
}

/** For showing. One that is gone is left out. */
export function readKeptFiles(resultsFolder: string, files: KeptFile[]): SourceFile[] {
  return files
    .filter((file) => fs.existsSync(placeOf(resultsFolder, file)))
    .map((file) => ({ path: file.path, text: decodeLines(fs.readFileSync(placeOf(resultsFolder, file))) }));
}

function placeOf(resultsFolder: string, { digest }: KeptFile): string {
  return path.join(resultsFolder, ATTEMPTS_FOLDER, path.basename(digest));
}
