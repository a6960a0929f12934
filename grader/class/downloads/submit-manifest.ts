import type { HandIn, SubmitManifest } from "../record/hand-in.js";

/** `rollcall submit` puts this file in its zip. */
export const SUBMIT_MANIFEST = "rollcall-submission.json";

const MAX_AUTHORS = 8;
const MAX_AUTHOR_LENGTH = 100;

/** A student can edit the file, so whatever is not as expected is passed over. */
export function parseManifest(text: string): SubmitManifest | undefined {
  try {
    const { assignment, authors } = JSON.parse(text) as Record<string, unknown>;
    const names = Array.isArray(authors) ? authors.filter(isName).slice(0, MAX_AUTHORS) : [];
    return { ...(isName(assignment) && { assignment }), authors: names };
  } catch {
    return undefined;
  }
}

export function withManifest(handIn: HandIn, manifest: SubmitManifest | undefined, assignmentId: string): HandIn {
  if (!manifest) return handIn;
  const { assignment = assignmentId, authors } = manifest;
  const notes = [...handIn.notes];
  if (authors.length > 0) notes.push(`Says it is the work of ${new Intl.ListFormat("en").format(authors)}.`);
  if (assignment !== assignmentId) notes.push(`This zip was packed for ${assignment}, not for ${assignmentId}.`);
  return { ...handIn, ...(authors.length > 0 && { authors }), notes };
}

function isName(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "" && value.length <= MAX_AUTHOR_LENGTH;
}
