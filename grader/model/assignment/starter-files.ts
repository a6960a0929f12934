import type { SubmittedFile } from "../file-types.js";
import type { Assignment } from "./schema.js";

const FOLDER = "starter/";

export function starterText({ texts }: Assignment, name: string): string | undefined {
  return texts[FOLDER + name];
}

/** The starter, as if it had been handed in untouched. */
export function starterFiles({ texts }: Assignment): SubmittedFile[] {
  return Object.entries(texts)
    .filter(([path]) => path.startsWith(FOLDER))
    .map(([path, text]) => ({ path: path.slice(FOLDER.length), bytes: new TextEncoder().encode(text) }));
}
