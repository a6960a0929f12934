import { asTerminalText } from "./terminal-text.js";

const TWO_CELLS = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/u;
const NO_CELL = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** Someone's text as a single, harmless line. */
export function oneLine(text: string): string {
  return asTerminalText(text).replace(/[\t\n]/g, " ");
}

/** How many cells of a terminal the text takes. */
export function widthOf(text: string): number {
  return [...text].reduce((width, letter) => width + (NO_CELL.test(letter) ? 0 : TWO_CELLS.test(letter) ? 2 : 1), 0);
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text].slice(0, width);
  while (letters.length > 0 && widthOf(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}
