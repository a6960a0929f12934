// GitHub's runner obeys lines of a job's output that look like commands. Students' text must never be one.
import { randomUUID } from "node:crypto";
import { asTerminalText } from "../../util/text/terminal-text.js";

export interface Annotation {
  title: string;
  message: string;
  /** Relative to the repository, with forward slashes. */
  file?: string;
  line?: number;
}

/** Text that the runner prints and does not read, since nobody can guess the word that ends it. */
export function inertText(text: string): string {
  const word = randomUUID();
  return `::stop-commands::${word}\n${text}\n::${word}::`;
}

export function errorCommand({ file, line, title, message }: Annotation): string {
  const properties = Object.entries({ file, line, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%\n:,]/g)}`);
  return `::error ${properties.join(",")}::${escaped(message, /[%\n]/g)}`;
}

function escaped(text: string, special: RegExp): string {
  return asTerminalText(text).replace(special, encodeURIComponent);
}
