import { join } from "pathe";
import { currentSubmission } from "./current.js";

/** The text that was handed in for a required file, such as a written answer. Undefined if there is none. */
export function submittedText(name: string): string | undefined {
  return currentSubmission().sources.find(({ role }) => role === name)?.text;
}

/** Whether the program has this outside its comments. Ask before giving a hint that speaks of a piece of code. */
export function codeHas(pattern: RegExp): boolean {
  const comments = /\/\/.*|\/\*[^]*?(\*\/|$)/g;
  return currentSubmission().sources.some(({ text }) => pattern.test(text.replace(comments, "")));
}

/** The path of one of the assignment's starter files. */
export function starterPath(name: string): string {
  return join(currentSubmission().assignment.folder, "starter", name);
}
