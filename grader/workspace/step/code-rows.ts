import type { SourceFile } from "../../model/file-types.js";
import { highlightedLines } from "../../ui/highlight.js";
import type { Colors } from "../../util/text/colors.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { rowsOf } from "../text-rows.js";

/** One row of the screen. A long line takes several. */
export interface CodeRow {
  line: number;
  isFirst: boolean;
  text: string;
}

/** Of a line that is longer, as in generated code, only the start is shown. */
const LONGEST_LINE = 400;

export function codeRows(source: SourceFile, columns: number, paint: Colors): CodeRow[] {
  const styles: Record<string, Colors> = {
    comment: paint.dim,
    string: paint.green,
    keyword: paint.magenta,
    number: paint.cyan,
  };
  return highlightedLines(source).flatMap((tokens, index) => {
    let room = LONGEST_LINE;
    const pieces = tokens.map(({ text, kind }) => {
      const shown = asTerminalText(text.slice(0, Math.max(0, room)));
      room -= text.length;
      return kind ? styles[kind](shown) : shown;
    });
    const rows = rowsOf(pieces.join("") + (room < 0 ? "…" : ""), columns);
    return rows.map((text, row) => ({ line: index + 1, isFirst: row === 0, text }));
  });
}
