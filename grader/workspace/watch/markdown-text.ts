import stringWidth from "string-width";
import { padded } from "../../util/text/columns.js";
import type { Colors } from "../../util/text/colors.js";

const FENCE = /^ *```.*\n?/m;
const TABLE = /^\|.*(\n\|.*)+/gm;
/** A line end inside a paragraph or a list item, as opposed to one that starts the next block. */
const SOFT_BREAK = /(?<=^[^#|\n].*\S)\n *(?![-*#>]+ |\d+\. |\|)(?=\S)/gm;

/** Markdown as a terminal shows it best: headings stand out, tables line up, and paragraphs are free to wrap. */
export function markdownText(markdown: string, columns: number, paint: Colors): string {
  const pieces = markdown.split(FENCE).map((piece, index) => {
    const isCode = index % 2 === 1;
    return isCode ? piece.replace(/^.+/gm, (line) => `  ${paint.cyan(line)}`) : proseText(piece, columns, paint);
  });
  return pieces.join("").trimEnd();
}

function proseText(prose: string, columns: number, paint: Colors): string {
  const inline = (text: string): string =>
    text.replace(/`(.+?)`|\*\*(.+?)\*\*/g, (_, code, words) => (code ? paint.cyan(code) : paint.bold(inline(words))));
  return inline(prose.replace(SOFT_BREAK, " "))
    .replace(/^#+ (.*)/gm, (_, heading) => paint.bold(paint.underline(heading)))
    .replace(TABLE, (table) => tableText(table, columns, paint));
}

function tableText(table: string, columns: number, paint: Colors): string {
  const cellsOf = (line: string): string[] =>
    line
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<!\\)\|/);
  const [header, , ...body] = table
    .split("\n")
    .map((line) => cellsOf(line).map((cell) => cell.trim().replaceAll("\\|", "|")));
  const rows = [header.map((cell) => cell && paint.bold(cell)), ...body];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ""))));
  const lines = rows.map((row) => `  ${row.map((cell, column) => padded(cell, widths[column])).join("  ")}`.trimEnd());
  if (lines.every((line) => stringWidth(line) <= columns)) return lines.join("\n");
  // Too wide to line up, so each row becomes its first cell with the others beneath it.
  const labelled = (cell: string, column: number): string =>
    header.length > 2 ? `${header[column + 1]}: ${cell}` : cell;
  return body.map(([first, ...rest]) => [`  ${first}`, ...rest.map(labelled)].join("\n      ")).join("\n");
}
