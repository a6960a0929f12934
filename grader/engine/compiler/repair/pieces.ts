// Cuts a file up by how its lines begin. That needs no parser, which cannot be trusted after a missing bracket.

export interface Piece {
  firstLine: number;
  lines: string[];
}

const DECLARATION =
  /^(export\s+(default\s+)?)?((async\s+)?function[\s*]|(abstract\s+)?class\s|interface\s|enum\s|type\s+\S+\s*=|import[\s{"'])/;
const FUNCTION_VARIABLE = /^(export\s+)?(const|let)\s+[^\s=:]+[^=]*=\s*(async\s*)?(function\b|\(.*=>)/;
const DECLARED_NAME =
  /^(export\s+(?:default\s+)?)?(?:async\s+|abstract\s+)?(function|class|const|let|var|interface|type|enum)[\s*]+([\p{ID_Continue}$]+)/u;
const STATEMENT = /^(const|let|var|if|try|await|void|console|[\w$]+\(.*\);?\s*$)/;
/** It allows the words that beginners put before a method's name, so that the broken method is known by that name. */
const METHOD =
  /^((?:(?:public|private|protected|static|override|readonly|async|get|set)\s+)*)(?:(?:function|def|void|boolean|number|int|string)\s+)?(?!(?:if|for|while|switch|return|catch|super|function)\b)(#?[\p{ID_Continue}$]+)\s*(\(|<|=\s*(async\s*)?\()/u;
const COMMENT_OR_BLANK = /^\s*(\/\/|\/\*|\*|$)/;

export function declarationsOf(text: string): Piece[] {
  const lines = withLineComments(text).split("\n");
  const declaring = lines.filter((line) => DECLARATION.test(line.trimStart()));
  const margin = declaring.length > 0 ? declaring.map(indentOf).reduce((a, b) => Math.min(a, b)) : 0;
  return cut({ firstLine: 1, lines }, (code, indent) => {
    return /^export\s/.test(code) || (indent <= margin && (DECLARATION.test(code) || FUNCTION_VARIABLE.test(code)));
  });
}

/** Parts a declaration from the statements after it, such as a constant or `main();`, if indentation tells them apart. */
export function statementsOf(piece: Piece): Piece[] {
  const [first] = piece.lines;
  const margin = indentOf(first);
  const isIndented = piece.lines.some((line) => !COMMENT_OR_BLANK.test(line) && indentOf(line) > margin);
  const opensBlock = first.includes("{") && !first.includes("}");
  return opensBlock && !isIndented ? [piece] : cut(piece, (code, indent) => indent === margin && STATEMENT.test(code));
}

/** A class's head, with its fields; its methods; and the lines from its closing brace on, if it has one. */
export function partsOfClass(
  piece: Piece,
): { head: Piece; methods: Piece[]; isClosed: boolean; tail: string[] } | undefined {
  const methodIndent = indentOf(piece.lines.slice(1).find((line) => METHOD.test(line.trimStart())) ?? "");
  if (methodIndent === 0) return undefined;
  const lastLine = piece.lines[codeLength(piece) - 1];
  const isClosed = /^\s*};?\s*$/.test(lastLine) && indentOf(lastLine) < methodIndent;
  const innerLength = codeLength(piece) - Number(isClosed);
  const inner = { ...piece, lines: piece.lines.slice(0, innerLength) };
  const [head, ...methods] = cut(inner, (code, indent) => indent === methodIndent && METHOD.test(code));
  return { head, methods, isClosed, tail: piece.lines.slice(innerLength) };
}

export function declaredBy({ lines }: Piece): { exported: string; kind: string; name: string } | undefined {
  const code = lines[0].trimStart();
  const [, exported = "", keyword, name] = DECLARED_NAME.exec(code) ?? [];
  return name === undefined ? undefined : { exported, kind: FUNCTION_VARIABLE.test(code) ? "function" : keyword, name };
}

export function methodOf({ lines }: Piece): { modifiers: string; name: string } {
  const [, modifiers, name] = METHOD.exec(lines[0].trimStart())!;
  return { modifiers, name };
}

/** Leaves out the comments and blank lines at its end, which belong to the next declaration. */
export function codeLength({ lines }: Piece): number {
  return Math.max(1, lines.findLastIndex((line) => !COMMENT_OR_BLANK.test(line)) + 1);
}

/** Whether it ends inside a template or a comment, so that the next piece may be only a line in there. */
export function endsInText({ lines }: Piece): boolean {
  const text = lines.join("\n");
  return text.split("`").length % 2 === 0 || text.lastIndexOf("/*") > text.lastIndexOf("*/");
}

export function joined(pieces: Piece[]): Piece {
  return { firstLine: pieces[0].firstLine, lines: pieces.flatMap(({ lines }) => lines) };
}

function cut({ firstLine, lines }: Piece, startsPiece: (code: string, indent: number) => boolean): Piece[] {
  const pieces: Piece[] = [];
  lines.forEach((line, index) => {
    if (index === 0 || startsPiece(line.trimStart(), indentOf(line)))
      pieces.push({ firstLine: firstLine + index, lines: [] });
    pieces.at(-1)!.lines.push(line);
  });
  return pieces;
}

/** Commented-out code must not be taken for the start of a declaration. */
function withLineComments(text: string): string {
  return text.replace(/^[ \t]*\/\*[^]*?(\*\/[^\n]*|$(?![^]))/gm, (comment) =>
    comment.trimEnd().endsWith("*/") ? comment.replace(/^/gm, "//") : comment,
  );
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
