// Splits a written graph into tokens. One set of tokens serves plain arrows, DOT and Mermaid,
// since students mix them: a DOT arrow under a Mermaid heading still means what it says.

export interface Token {
  /** `shape` is the text in brackets after a name. `end` ends a statement. */
  kind: "name" | "arrow" | "back-arrow" | "line" | "shape" | "and" | "open" | "close" | "equals" | "end" | "unknown";
  text: string;
  line: number;
}

// Repeats are bounded, so that a file of unclosed quotes or brackets is still read quickly.
const NAME = String.raw`[\p{L}\p{N}_$][\p{L}\p{M}\p{N}_$.]*`;
const QUOTED = String.raw`"(?:[^"\\\n]|\\.){0,200}"`;
const ARROW_LABEL = String.raw`(?:[ \t]*\|[^|\n]*\|)?`;

/** The first pattern that matches wins. Text that matches one with no kind is skipped. */
const PATTERNS: [Token["kind"] | undefined, string][] = [
  ["end", String.raw`[\n;]`],
  [undefined, String.raw`[^\S\n]+|[\0\u200b-\u200d\ufeff]`],
  [undefined, String.raw`(?:#|//|%%|${"```"}|~~~).*|/\*[^]*?(?:\*/|$)`],
  // Mermaid's styles, and DOT's ports.
  [undefined, String.raw`:::[\w-]+|:(?:[ns][ew]?|[ew])\b`],
  ["line", String.raw`<[-=]+>|↔`],
  ["arrow", String.raw`(?:[-=–—−][-=–—−.]{0,20} ?>{1,2}|[→⟶⇒➔➜➡\uf0e0]\ufe0f?|calls\b)${ARROW_LABEL}`],
  ["arrow", String.raw`(?:--|==|-\.)[ \t]*(?:${QUOTED}|[\p{L}\p{N} ]{1,80})[ \t]{0,9}(?:--+|==+|\.-)>`],
  ["back-arrow", String.raw`<[-–—]+|←`],
  ["line", String.raw`[-=–—]{2,}|[–—]`],
  ["name", String.raw`(?:new +)?${NAME}|${QUOTED}|'[^'\n]*'|${"`[^`\\n]*`"}|[“”][^“”\n]*[“”]|‘[^’\n]*’`],
  ["shape", String.raw`\[{1,2}(?:${QUOTED}|[^\]"]){0,500}\]{1,2}|@\{[^}]{0,500}\}`],
  ["shape", String.raw`\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)`],
  ["and", "[,&]"],
  ["open", String.raw`\{`],
  ["close", String.raw`\}`],
  ["equals", "="],
  ["unknown", "[^]"],
];

const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join("|"), "guy");

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [matched, ...groups] of text.matchAll(TOKEN)) {
    const [kind] = PATTERNS[groups.findIndex((group) => group !== undefined)];
    if (kind) tokens.push({ kind, text: matched, line });
    line += matched.split("\n").length - 1;
  }
  return tokens;
}
