import iconv from "iconv-lite";
import { encodingOf } from "../../../util/text/decode.js";
import type { Sheet, SheetRow } from "./read-sheet.js";

/** The sheet's file with new values in one column. Every other byte is copied, not decoded and encoded again. */
export function fillColumn(sheet: Sheet, column: number, values: Map<SheetRow, string>): Uint8Array {
  const { bytes, text, delimiter } = sheet;
  const encoding = encodingOf(bytes);
  const encode = (piece: string): Uint8Array => iconv.encode(piece, encoding);
  const mark = encode("\ufeff");
  const hasMark = encoding !== "windows-1252" && mark.every((byte, index) => bytes[index] === byte);

  const pieces: Uint8Array[] = [bytes.subarray(0, hasMark ? mark.length : 0)];
  let [textAt, byteAt] = [0, pieces[0].length];
  const advanceTo = (position: number): Uint8Array => {
    const from = byteAt;
    byteAt += encode(text.slice(textAt, position)).length;
    textAt = position;
    return bytes.subarray(from, byteAt);
  };

  for (const row of sheet.rows) {
    const value = values.get(row);
    if (value === undefined) continue;
    const rowEnd = row.cells[row.cells.length - 1].end;
    const { start, end } = row.cells[column] ?? { start: rowEnd, end: rowEnd };
    const padding = delimiter.repeat(Math.max(0, column + 1 - row.cells.length));
    const isQuoted = (start < end && text[start] === '"') || value.includes(delimiter);
    pieces.push(advanceTo(start), encode(padding + (isQuoted ? `"${value}"` : value)));
    advanceTo(end);
  }
  return Buffer.concat([...pieces, bytes.subarray(byteAt)]);
}
