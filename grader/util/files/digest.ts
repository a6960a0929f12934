import { createHash } from "node:crypto";

const DIGITS = 32;

export function digestOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  // Each length is included, so that no two lists of pieces run together the same way.
  for (const piece of pieces) hash.update(`${piece.length}:`).update(piece);
  return hash.digest("hex").slice(0, DIGITS);
}

export function digestOfFiles(files: { path: string; bytes: Uint8Array }[]): string {
  return digestOf(files.flatMap(({ path, bytes }) => [path, bytes]));
}
