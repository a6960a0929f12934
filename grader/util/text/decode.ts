import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Reads text as editors and spreadsheets save it. The result has no byte order mark, and keeps its line ends. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), encodingOf(bytes));
}

/** The same, with every line ending in a line feed. */
export function decodeLines(bytes: Uint8Array): string {
  return withUnixLineEnds(decodeText(bytes));
}

export function encodingOf(bytes: Uint8Array): "utf8" | "utf16le" | "utf16be" | "windows-1252" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf16be";

  // Without a mark, UTF-16 shows in the zero half of each ASCII character.
  const start = bytes.subarray(0, 2048);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (odd > start.length / 8 && even < odd / 4) return "utf16le";
  if (even > start.length / 8 && odd < even / 4) return "utf16be";

  return isUtf8(bytes) ? "utf8" : "windows-1252";
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
