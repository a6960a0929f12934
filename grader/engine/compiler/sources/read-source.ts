import { decodeText, withUnixLineEnds } from "../../../util/text/decode.js";
import { isWorthReading, MAX_FILE_BYTES } from "../../../model/file-kinds.js";
import type { SubmittedFile } from "../../../model/file-types.js";

/** Deeper than any person writes, and shallow enough for the compiler's and the linter's recursion. */
const MAX_BRACKET_DEPTH = 200;

const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-/, "a PDF document"],
  [/^PK\p{Cc}/u, "a zip archive or a Word document"],
  [/^\{\\rtf/, "a rich text document"],
  [/^\xd0\xcf\p{Cc}\xe0/u, "a Word document"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, "a picture"],
  [/^\s*<(!doctype html|html)/i, "a web page"],
];
const OTHER_LANGUAGES: [ending: RegExp, text: RegExp, name: string][] = [
  [/\.(cpp|cc|cxx|hpp|h|c)$/i, /^[ \t]{0,40}# ?include ?[<"]/m, "C or C++ source code"],
  [/\.java$/i, /public static void main\s*\(String/, "Java source code"],
  [/\.(py|ipynb)$/i, /^def \w+\(.*: *$/m, "Python source code"],
];
const OTHER_FORMATS: [RegExp, string][] = [
  [/\.pdf$/i, "a PDF document"],
  [/\.(docx?|odt|rtf|pages)$/i, "a word processor's document"],
  [/\.(png|jpe?g|gif|heic)$/i, "a picture"],
  [/\.(rar|7z|tar|t?gz)$/i, "an archive that cannot be opened"],
  [/\.html?$/i, "a web page"],
];

/** A file's text, or else what is wrong with it, as a sentence that names the file. */
export function readSource(
  { path, bytes }: SubmittedFile,
  wanted = "TypeScript",
): { text: string } | { problem: string } {
  const isInstead = (kind: string): { problem: string } => ({
    problem: `${path} is ${kind}, not a ${wanted} program.`,
  });
  if (!isWorthReading(path)) {
    const kind =
      OTHER_LANGUAGES.find(([ending]) => ending.test(path))?.[2] ??
      OTHER_FORMATS.find(([ending]) => ending.test(path))?.[1];
    return kind ? isInstead(kind) : { problem: `${path} is not a ${wanted} program.` };
  }
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const signature = SIGNATURES.find(([pattern]) => pattern.test(start));
  if (signature) return isInstead(signature[1]);
  if (bytes.length > MAX_FILE_BYTES)
    return { problem: `${path} is too large: the limit is ${MAX_FILE_BYTES / 1024} KB.` };

  // Old DOS editors end a file with Ctrl-Z, and a cut-off save pads it with zeros.
  const text = withUnixLineEnds(decodeText(withoutPadding(bytes))).replace(/(?<!\p{Cc})\p{Cc}+$/u, "\n");
  if (text.trim() === "") return { problem: `${path} is empty.` };
  if ((text.match(/(?![\t\n\f])\p{Cc}/gu)?.length ?? 0) > text.length / 20) return isInstead("binary data");
  const language = OTHER_LANGUAGES.find(([, sign]) => sign.test(text));
  if (language && !/^[ \t]{0,40}(export|function) /m.test(text)) return isInstead(language[2]);
  if (bracketDepth(text) > MAX_BRACKET_DEPTH) {
    return { problem: `${path} nests brackets too deeply: the limit is ${MAX_BRACKET_DEPTH} levels.` };
  }
  return { text };
}

/** Many zeros make a file look like UTF-16. They go in pairs, since one may be half of a last letter that is. */
function withoutPadding(bytes: Uint8Array): Uint8Array {
  let end = bytes.length;
  while (bytes[end - 1] === 0 && bytes[end - 2] === 0) end -= 2;
  return bytes.subarray(0, end);
}

function bracketDepth(text: string): number {
  const code = text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|"[^"\n]*"|'[^'\n]*'/g, "");
  let [depth, deepest] = [0, 0];
  for (const [bracket] of code.matchAll(/[()[\]{}]/g)) {
    depth = "([{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}
