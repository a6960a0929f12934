import { zipSync } from "fflate";
import { SUBMIT_MANIFEST } from "../class/downloads/submit-manifest.js";
import type { SubmittedFile } from "../model/file-types.js";

export const NOTHING_SENT = "Nothing has been sent. Upload this file where your course collects work:";

/** The name of the zip that is handed in. */
export function submissionFileOf(id: string): string {
  return `${id}-submission.zip`;
}

/** The zip that `grade` reads. */
export function submissionZip(
  files: SubmittedFile[],
  about: { assignment: string; part?: string; authors: string[] },
): Uint8Array {
  const manifest = { formatVersion: 1, ...about, files: files.map(({ path }) => path) };
  return zipSync({
    ...Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])),
    [SUBMIT_MANIFEST]: new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`),
  });
}

export function packedText(files: SubmittedFile[], authors: string[]): string {
  const whose = authors.length > 0 ? `, as the work of ${authors.join(" and ")}` : "";
  return `Packed ${files.map(({ path }) => path).join(", ")}${whose}.`;
}
