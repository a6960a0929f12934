import { submissionFileOf, submissionZip } from "../../../student/submission-zip.js";
import { asSubmitted } from "./files.js";
import type { Work } from "./work.js";

/** Has the browser save the zip that `grade` reads. */
export function downloadZip({ assignment: { id }, getState }: Work): void {
  const { files, authors } = getState();
  const zip = submissionZip(asSubmitted(files), { assignment: id, authors }) as Uint8Array<ArrayBuffer>;
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: submissionFileOf(id) }).click();
}
