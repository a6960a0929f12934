import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** Windows writes a zip's names in its region's old encoding, and does not say which. */
export const NAME_ENCODINGS = ["utf-8", "cp850", "cp866", "cp949", "gb18030", "cp932", "big5hkscs"];
const OPTIONS = { includeEncodings: NAME_ENCODINGS, noMatchEncoding: "cp850", compatNames: false };
const decoded = new Map<string, string>();

/** Decodes each name in a path on its own, so that a file's name cannot change how its folder's is read. */
export function decodePath(bytes: Buffer): string {
  const names = bytes.toString("latin1").split("/");
  return names.map((name) => (/[\x80-\xff]/.test(name) ? decodeName(name) : name)).join("/");
}

/** Every path in a folder repeats its name, so the answers are kept. */
function decodeName(name: string): string {
  const bytes = Buffer.from(name, "latin1");
  const text = decoded.get(name) ?? iconv.decode(bytes, chardet.detect(bytes, OPTIONS).encoding ?? "utf-8");
  decoded.set(name, text);
  return text;
}
