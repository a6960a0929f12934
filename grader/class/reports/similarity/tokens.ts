// A program as the comparison sees it: without names, texts, comments, layout, or anything else that is quick to change.
import ts = require("typescript");

export interface Token {
  text: string;
  line: number;
}

const Kind = ts.SyntaxKind;
const OPTIONAL = new Set([Kind.SemicolonToken, Kind.CommaToken, Kind.OpenBraceToken, Kind.CloseBraceToken]);
const ENDS_A_VALUE = new Set(["name", "number", "text", ")", "]", "++", "--", "this", "true", "false"]);
const SPELLINGS = new Map([
  [Kind.Identifier, "name"],
  [Kind.PrivateIdentifier, "name"],
  [Kind.NumericLiteral, "number"],
  [Kind.BigIntLiteral, "number"],
  [Kind.StringLiteral, "text"],
  [Kind.NoSubstitutionTemplateLiteral, "text"],
  [Kind.TemplateHead, "text"],
  [Kind.TemplateMiddle, "text"],
  [Kind.TemplateTail, "text"],
  [Kind.RegularExpressionLiteral, "text"],
  [Kind.ConstKeyword, "let"],
  [Kind.VarKeyword, "let"],
  [Kind.LetKeyword, "let"],
  [Kind.EqualsEqualsToken, "==="],
  [Kind.ExclamationEqualsToken, "!=="],
]);

/** The scanner alone, with no parser, so that a file with syntax errors or deep nesting is read all the same. */
export function tokensOf(source: string): Token[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, ts.LanguageVariant.Standard, source);
  const tokens: Token[] = [];
  const openers: ts.SyntaxKind[] = [];
  let line = 1;
  let lineEnd = source.indexOf("\n");

  for (let kind = scanner.scan(); kind !== Kind.EndOfFileToken; kind = scanner.scan()) {
    if (kind === Kind.CloseBraceToken && openers.pop() === Kind.TemplateHead) kind = scanner.reScanTemplateToken(false);
    if (kind === Kind.SlashToken && mayStartPattern(tokens.at(-1), source[scanner.getTokenEnd()])) {
      kind = scanner.reScanSlashToken();
    }
    if (kind === Kind.OpenBraceToken) openers.push(kind);
    if (kind === Kind.TemplateHead || kind === Kind.TemplateMiddle) openers.push(Kind.TemplateHead);
    if (OPTIONAL.has(kind) || kind === Kind.ExportKeyword) continue;

    for (; lineEnd >= 0 && lineEnd < scanner.getTokenStart(); line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    tokens.push({ text: spellingOf(kind), line });
  }
  return tokens;
}

/** A slash after a value divides, and one beside an angle bracket belongs to a JSX tag. */
function mayStartPattern(previous: Token | undefined, next: string): boolean {
  return !ENDS_A_VALUE.has(previous?.text ?? "") && previous?.text !== "<" && next !== ">";
}

function spellingOf(kind: ts.SyntaxKind): string {
  // Words such as "type", "from" and "number" are keywords in some places, and good names for a variable in others.
  const mayBeAName = kind > Kind.LastReservedWord && kind <= Kind.LastKeyword;
  return SPELLINGS.get(kind) ?? (mayBeAName ? "name" : (ts.tokenToString(kind) ?? "other"));
}
