// How a failed check is worded, for those who write its message and those who show it.
import type { CheckResult } from "../result.js";

/** Wide enough for "Expected:", the longest of the usual labels. */
export const LABEL_WIDTH = 11;

/** `file:line`, as editors and terminals link it. */
export function placeOf({ file, line }: { file?: string; line?: number }): string {
  return file === undefined ? "" : [file, line].filter((piece) => piece !== undefined).join(":");
}

/** Whether the check failed because it reached a TODO of the starter's. */
export function isNotWritten({ message = "" }: CheckResult): boolean {
  return /is not written yet\.$/m.test(message);
}
