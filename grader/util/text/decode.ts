// Node's own TextDecoder reads Windows-1252 as Latin-1 in some versions, and loses € and curly quotes.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** The encodings that are read: each under the detector's name for it, and the decoder's. */
const ENCODINGS: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};
const OPTIONS = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: Number.MAX_SAFE_INTEGER };

/** Reads text as editors and spreadsheets save it. The result has no byte order mark, and keeps its line ends. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** Reads what rollcall wrote itself. That is UTF-8, unless a byte order mark says otherwise, so nothing is detected. */
export function decodeOwnText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

/** The encoding of text that has no byte order mark. */
export function encodingOf(bytes: Uint8Array): string {
  return ENCODINGS[chardet.detect(bytes, OPTIONS).encoding ?? "utf-8"];
}

/** Like `decodeText`, with every line ending in a line feed. */
export function decodeLines(bytes: Uint8Array): string {
  return withUnixLineEnds(decodeText(bytes));
}

export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
