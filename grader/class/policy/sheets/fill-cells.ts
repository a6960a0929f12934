import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import iconv from "iconv-lite";
import { encodingOf } from "../../../util/text/decode.js";
import type { Sheet, SheetRow } from "./read-sheet.js";

/** New values by row, and then by column. */
export type NewCells = Map<SheetRow, Map<number, string>>;

/** The sheet's file with some new values. Every other byte is copied, not decoded and encoded again. */
export function fillCells(sheet: Sheet, cells: NewCells): Uint8Array {
  const { bytes, text, delimiter } = sheet;
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? encodingOf(bytes);
  const encode = (piece: string): Uint8Array => iconv.encode(piece, encoding);

  const pieces: Uint8Array[] = [bytes.subarray(0, marked ? encode("\ufeff").length : 0)];
  let [textAt, byteAt] = [0, pieces[0].length];
  const advanceTo = (position: number): Uint8Array => {
    const from = byteAt;
    const passed = text.slice(textAt, position);
    byteAt = encoding.startsWith("utf-16") ? from + 2 * passed.length : endOf(passed, bytes, from);
    textAt = position;
    return bytes.subarray(from, byteAt);
  };

  for (const row of sheet.rows) {
    const rowEnd = row.cells[row.cells.length - 1].end;
    let width = row.cells.length;
    for (const [column, value] of [...(cells.get(row) ?? [])].sort(([a], [b]) => a - b)) {
      const { start, end } = row.cells[column] ?? { start: rowEnd, end: rowEnd };
      const padding = delimiter.repeat(Math.max(0, column + 1 - width));
      width += padding.length;
      const isQuoted = (start < end && text[start] === '"') || value.includes(delimiter) || /[^\d.,]/.test(value);
      pieces.push(advanceTo(start), encode(padding + (isQuoted ? `"${value.replaceAll('"', '""')}"` : value)));
      advanceTo(end);
    }
  }
  return Buffer.concat([...pieces, bytes.subarray(byteAt)]);
}

/** Where a piece of text ends in its bytes. Only ASCII is counted, since a damaged letter may be any number of bytes. */
function endOf(piece: string, bytes: Uint8Array, from: number): number {
  let at = from;
  for (const character of piece) {
    if (character < "\x80") at++;
    else while (bytes[at] >= 0x80) at++;
  }
  return at;
}
