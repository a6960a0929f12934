import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import iconv from "iconv-lite";
import { encodingOf } from "../../../util/text/decode.js";
import type { Sheet, SheetRow } from "./read-sheet.js";

/** The sheet's file with new values in one column. Every other byte is copied, not decoded and encoded again. */
export function fillColumn(sheet: Sheet, column: number, values: Map<SheetRow, string>): Uint8Array {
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

/** Where a piece of text ends in its bytes. Only ASCII is counted, since a damaged letter may be any number of bytes. */
function endOf(piece: string, bytes: Uint8Array, from: number): number {
  let at = from;
  for (const character of piece) {
    if (character < "\x80") at++;
    else while (bytes[at] >= 0x80) at++;
  }
  return at;
}
