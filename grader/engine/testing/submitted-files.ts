import { join } from "pathe";
import { currentSubmission } from "./current.js";

/** The text that was handed in for a required file, such as a written answer. Undefined if there is none. */
export function submittedText(name: string): string | undefined {
  return currentSubmission().sources.find(({ role }) => role === name)?.text;
}

/** The path of one of the assignment's starter files. */
export function starterPath(name: string): string {
  return join(currentSubmission().assignment.folder, "starter", name);
}
