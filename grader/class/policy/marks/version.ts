import { createHash } from "node:crypto";

export const MARKS_FORMAT_VERSION = 1;

/**
 * Names one student's work as it was when a marks sheet listed it. It starts with the sheet's format, and with a
 * letter, so that no spreadsheet takes it for a number or a date.
 */
export function versionOf(studentId: string, fingerprint = "nothing"): string {
  const digest = createHash("sha256").update(`${studentId}\0${fingerprint}`).digest("hex");
  return `v${MARKS_FORMAT_VERSION}-${digest.slice(0, 8)}`;
}

export function isFromNewerRollcall(version: string): boolean {
  return Number(/^v(\d+)-/.exec(version)?.[1]) > MARKS_FORMAT_VERSION;
}
