// Colours for code. A pattern is enough for that, and far quicker to load than the compiler.
import { mayHoldCode } from "../model/file-kinds.js";
import type { SourceFile } from "../model/file-types.js";

export interface Token {
  text: string;
  /** The class that colours it. */
  kind?: string;
}

const KEYWORDS =
  "async await break case catch class const continue default do else enum export extends false finally for from " +
  "function if implements import in instanceof interface let new null of private public readonly return static " +
  "super switch this throw true try type typeof undefined var void while";

/** What is never closed ends with its line or the file, so nothing is scanned twice. */
const PATTERNS = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
  string: /"(?:\\.|[^"\\\n])*"?|(?<!\w)'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?/,
  keyword: new RegExp(`(?<![.$])\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`),
  number: /\b\d[\w.]*/,
};
const KINDS = Object.keys(PATTERNS);
const ANY = new RegExp(
  Object.values(PATTERNS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "g",
);

/** The tokens of each line. One that spans lines is cut at their ends. */
export function highlightedLines({ path, text }: SourceFile): Token[][] {
  const code = text.replace(/\n$/, "");
  const lines: Token[][] = [[]];
  const add = (piece: string, kind?: string): void =>
    piece.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part !== "") lines.at(-1)!.push({ text: part, kind });
    });
  let end = 0;
  for (const match of mayHoldCode(path) ? code.matchAll(ANY) : []) {
    add(code.slice(end, match.index));
    add(match[0], KINDS[match.indexOf(match[0], 1) - 1]);
    end = match.index + match[0].length;
  }
  add(code.slice(end));
  return lines;
}
