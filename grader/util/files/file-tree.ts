import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { decodeText } from "../text/decode.js";
import { writeIfChanged } from "./write-file.js";

/** Files by their paths, which are relative and have forward slashes. */
export type FileTree = Map<string, Uint8Array>;

/** The files in a folder and below it, without what the system and editors leave there. None if it is missing. */
export function pathsUnder(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  const names = fs.readdirSync(folder).filter((name) => !isClutter(name));
  return names.sort().flatMap((name) => {
    const stats = fs.statSync(path.join(folder, name), { throwIfNoEntry: false });
    if (stats?.isDirectory()) return pathsUnder(path.join(folder, name)).map((file) => `${name}/${file}`);
    return stats?.isFile() ? [name] : [];
  });
}

/** Whether a file or folder of this name belongs to an editor, the system or npm. */
export function isClutter(name: string): boolean {
  return /^(\.|node_modules$|Thumbs\.db$)|(~|\.tmp)$/.test(name);
}

/** Reads those of the files that exist. */
export function readTree(folder: string, files: string[] = pathsUnder(folder)): FileTree {
  const found = files.map((file) => [file, readIfThere(path.join(folder, file))] as const);
  return new Map(found.filter((entry): entry is [string, Buffer] => entry[1] !== undefined));
}

export function readIfThere(file: string): Buffer | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file) : undefined;
}

export function within(folder: string, tree: FileTree): FileTree {
  return new Map([...tree].map(([file, bytes]) => [`${folder}/${file}`, bytes]));
}

/** Replaces a file in one step, so that a full disk or Ctrl-C leaves the old one whole. */
export function writeWhole(file: string, bytes: Uint8Array): void {
  writeIfChanged(file, bytes, { durable: false });
  // A script must stay executable. npm sees to that when it links a command, and does not look again after an update.
  if (Buffer.from(bytes.subarray(0, 2)).toString() === "#!") fs.chmodSync(file, 0o755);
}

/**
 * Stores a version of a file beside it, under a name that no compiler, test runner or grader picks up.
 * It never replaces an earlier one. Returns the path.
 */
export function keepBeside(file: string, label: "mine" | "new", bytes: Uint8Array): string {
  for (let count = 1; ; count++) {
    const copy = `${file}.${label}${count === 1 ? "" : count}.txt`;
    if (!fs.existsSync(copy)) writeWhole(copy, bytes);
    if (isSame(readIfThere(copy), bytes)) return copy;
  }
}

/** Leaves line ends out, since git and editors change them unasked. */
export function fingerprint(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex").slice(0, 24);
}

export function isSame(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return one !== undefined && other !== undefined && fingerprint(one) === fingerprint(other);
}

export function jsonBytes(data: unknown): Uint8Array {
  return Buffer.from(`${JSON.stringify(data, null, 2)}\n`);
}

/** Undefined if the bytes are not JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

/** Whether a path from a handout leads into the folder that it is joined to, on every system. */
export function staysInside(file: string): boolean {
  return file.split("/").every((name) => /[^. ]/.test(name) && !/[\\:\p{Cc}]/u.test(name));
}
