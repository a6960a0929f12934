// Colours for code. A pattern is enough for that, and far quicker to load than the compiler.
import { mayHoldCode } from "../../../model/file-kinds.js";
import type { SourceFile } from "../../../model/file-types.js";
import { htmlOf, Markup } from "./markup.js";

const KEYWORDS =
  "async await break case catch class const continue default do else enum export extends false finally for from " +
  "function if implements import in instanceof interface let new null of private public readonly return static " +
  "super switch this throw true try type typeof undefined var void while";

/** By the class that colours it. What is never closed ends with its line or the file, so nothing is scanned twice. */
const PATTERNS = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
  string: /"(?:\\.|[^"\\\n])*"?|(?<!\w)'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?/,
  keyword: new RegExp(`(?<![.$])\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`),
  number: /\b\d[\w.]*/,
};
const CLASSES = Object.keys(PATTERNS);
const ANY = new RegExp(
  Object.values(PATTERNS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "g",
);

export function highlightedLines({ path, text }: SourceFile): Markup[] {
  const code = text.replace(/\n$/, "");
  let html = "";
  let end = 0;
  for (const match of mayHoldCode(path) ? code.matchAll(ANY) : []) {
    const opening = `<span class="${CLASSES[match.indexOf(match[0], 1) - 1]}">`;
    const token = htmlOf(match[0]).replaceAll("\n", `</span>\n${opening}`);
    html += `${htmlOf(code.slice(end, match.index))}${opening}${token}</span>`;
    end = match.index + match[0].length;
  }
  return (html + htmlOf(code.slice(end))).split("\n").map((line) => new Markup(line));
}
