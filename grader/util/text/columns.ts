// Widths here are in cells of a terminal, where a letter may take two or none.
import stringWidth from "string-width";

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}

export function cutToWidth(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const letters = [...text].slice(0, width);
  while (letters.length > 0 && stringWidth(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}
