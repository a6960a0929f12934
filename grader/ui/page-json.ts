import { asTerminalText } from "../util/text/terminal-text.js";

/**
 * Data for a page, as JSON that may stand inside a script element. Escape codes, and marks that reorder text, are
 * spelled out as they are in the terminal.
 */
export function pageJson(data: unknown): string {
  const spelledOut = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? asTerminalText(value) : value;
  return JSON.stringify(data, spelledOut).replaceAll("<", "\\u003c");
}
