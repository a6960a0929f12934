import type { SubmittedFile } from "../file-types.js";
import type { Assignment } from "./schema.js";

export const STARTER = "starter/";

export function starterText({ texts }: Assignment, name: string): string | undefined {
  return texts[STARTER + name];
}

/** The starter, as if it had been handed in untouched. */
export function starterFiles({ texts }: Assignment): SubmittedFile[] {
  return Object.entries(texts)
    .filter(([path]) => path.startsWith(STARTER))
    .map(([path, text]) => ({ path: path.slice(STARTER.length), bytes: new TextEncoder().encode(text) }));
}
