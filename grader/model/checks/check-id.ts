import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** A short name for a check that needs no quoting in any shell. It stays the same while the check's name does. */
export function checkId(criterion: string, name: string): string {
  return `${criterion}-${bytesToHex(sha256(name)).slice(0, 4)}`;
}

/** Equal for two verdicts exactly when they are of the same check, which an id is too short to promise. */
export function checkKey({ criterion, name }: { criterion: string; name: string }): string {
  return JSON.stringify([criterion, name]);
}
