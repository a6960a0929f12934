import wrapAnsi from "wrap-ansi";

export interface PageSize {
  columns: number;
  rows: number;
}

/** The rows that a text takes on screen. */
export function rowsOf(text: string, columns: number): string[] {
  return text.split("\n").flatMap((line) => wrapUnderItself(line.replaceAll("\t", "  "), columns));
}

/** Keeps a long line's indentation on the rows that it runs on to. */
function wrapUnderItself(line: string, columns: number): string[] {
  const indent = " ".repeat(Math.min(line.length - line.trimStart().length, columns >> 1));
  const rows = wrapAnsi(line, columns, { hard: true, trim: false }).split("\n");
  if (rows.length === 1) return rows;
  return wrapAnsi(line.trimStart(), columns - indent.length, { hard: true })
    .split("\n")
    .map((row) => indent + row);
}
