// What `grade`, `term` and `mark` all say after a run.
import { asTerminalText, oneLine } from "../../util/text/terminal-text.js";

export function warningText(warning: string): string {
  return `Warning: ${asTerminalText(warning)}`;
}

/** Empty if there are no steps. */
export function importStepsText(steps: string[]): string {
  const lines = steps.map((step, index) => `\n  ${index + 1}. ${oneLine(step)}`);
  return steps.length > 0 ? `To hand the grades back:${lines.join("")}` : "";
}
