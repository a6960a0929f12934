// Files are written whole or not at all. write-file-atomic does not do here: it takes a short write, which is how a
// full disk first shows, for a success.
import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../user-error.js";
import { remove } from "./remove.js";

/** A large file comes as a function that yields its pieces, so that it is never in memory at once. */
export type FileContents = string | Uint8Array | (() => Iterable<string | Uint8Array>);

export const TEMPORARY_NAME = /^\.writing-\d+$/;

const ADVICE: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "your share of the disk is full. Free some space",
  EFBIG: "there is no room for a file so large. Choose another disk",
  EROFS: "the disk is read-only. Choose another folder with --out",
  EACCES: "permission was denied. Make the folder writable",
  EPERM: "permission was denied. Close any program that has the file open, or make it writable",
  EBUSY: "another program has it open. Close that program",
};

/** Leaves a file that already has these contents untouched. `durable: false` is for files that can be made again. */
export function writeIfChanged(file: string, contents: FileContents, { durable = true } = {}): void {
  const temporary = path.join(path.dirname(file), `.writing-${process.pid}`);
  try {
    if (hasContents(file, contents)) return;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const descriptor = fs.openSync(temporary, "w");
    try {
      for (const piece of piecesOf(contents)) fs.writeFileSync(descriptor, piece);
      if (durable) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, file);
  } catch (error) {
    if (fs.existsSync(temporary)) remove(temporary);
    throw cannotWrite(file, error);
  }
}

export function cannotWrite(file: string, error: unknown): Error {
  const advice = ADVICE[(error as NodeJS.ErrnoException).code ?? ""] ?? `${messageOf(error)}. Mend that`;
  return new Error(`Cannot write ${file}: ${advice}, and run the command again. No file was damaged.`, {
    cause: error,
  });
}

function hasContents(file: string, contents: FileContents): boolean {
  if (!fs.existsSync(file)) return false;
  const descriptor = fs.openSync(file, "r");
  try {
    for (const piece of piecesOf(contents)) {
      const stored = Buffer.allocUnsafe(piece.length);
      if (fs.readSync(descriptor, stored) !== piece.length || !stored.equals(piece)) return false;
    }
    return fs.readSync(descriptor, Buffer.alloc(1)) === 0;
  } finally {
    fs.closeSync(descriptor);
  }
}

function* piecesOf(contents: FileContents): Iterable<Uint8Array> {
  for (const piece of typeof contents === "function" ? contents() : [contents]) {
    yield typeof piece === "string" ? Buffer.from(piece) : piece;
  }
}
