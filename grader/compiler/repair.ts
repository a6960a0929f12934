// One missing bracket can swallow the rest of a file. Since the parser cannot be trusted then, this cuts the file into
// declarations by how its lines begin, keeps those that are sound by themselves, and stubs the others.
import ts = require("typescript");
import { emit, loadError } from "./emit.js";
import { lineOf, parse, syntaxErrorsOf, type SourceText } from "./syntax.js";

export interface BrokenPiece {
  /** The function, class or `Class.method`, if the piece declares one. */
  name?: string;
  line: number;
  reason: string;
}

interface Piece {
  firstLine: number;
  lines: string[];
}

/** A template or a comment can hold lines that look like declarations, so a piece may need this many of the next. */
const MOST_PIECES_JOINED = 8;

const DECLARATION =
  /^(export\s+(default\s+)?)?((async\s+)?function[\s*]|(abstract\s+)?class\s|interface\s|enum\s|type\s+\S+\s*=|import[\s{"'])/;
const FUNCTION_VARIABLE = /^(const|let)\s+[^\s=:]+[^=]*=\s*(async\s*)?(function\b|\(.*=>)/;
const DECLARED_NAME =
  /^\s*(export\s+(?:default\s+)?)?(?:async\s+|abstract\s+)?(function|class|const|let|var|interface|type|enum)[\s*]+([\p{ID_Continue}$]+)/u;
const MEMBER =
  /^\s*((?:(?:public|private|protected|static|override|readonly|async|get|set)\s+)*)(#?[\p{ID_Continue}$]+)\s*(\(|<|=\s*(async\s*)?\()/u;
const NOT_A_MEMBER = /^(if|for|while|switch|return|catch|super|function)$/;
const COMMENT_OR_BLANK = /^\s*(\/\/|\/\*|\*|$)/;

/** Returns text with the same lines, in which each broken declaration is a stub that throws. */
export function repair({ path, text }: SourceText): { text: string; broken: BrokenPiece[] } {
  const broken: BrokenPiece[] = [];

  function problemIn({ firstLine, lines }: Piece, inClass = false): Omit<BrokenPiece, "name"> | undefined {
    const body = lines.join("\n").replace(/import\.meta/g, "import_meta");
    const source = { path, text: inClass ? `class Owner extends Object {${body}\n}`.replace(/#(?=\w)/g, "_") : body };
    const file = parse(source);
    const [error] = syntaxErrorsOf(file);
    if (error) {
      const reason = ts.flattenDiagnosticMessageText(error.messageText, " ");
      const isUnclosed = reason === "'}' expected." && error.start >= source.text.trimEnd().length - 1;
      const line = Math.min(lineOf(file, error.start), withoutTail(lines).length);
      return {
        line: firstLine + line - 1,
        reason: isUnclosed ? "A { on this line or above it is never closed." : reason,
      };
    }
    const { code } = emit(source);
    // Top-level await is sound here, and may well be a call of main, which is dropped later.
    const reason = loadError(inClass && !/constructor/.test(body) ? code : `async () => {${code}\n}`);
    return reason === undefined ? undefined : { line: firstLine, reason: `${reason}.` };
  }

  function stubbed(piece: Piece, name: string | undefined, stub: (body: string) => string, inClass = false): string[] {
    const { line, reason } = problemIn(piece, inClass) ?? { line: piece.firstLine, reason: "" };
    broken.push({ name, line, reason });
    const message = `${name ?? "This code"} cannot run, because of a syntax error on line ${line}: ${reason}`;
    // The comments at the end belong to the next declaration.
    const ownLength = withoutTail(piece.lines).length;
    const body = `{ throw new SyntaxError(${JSON.stringify(message)}); }`;
    return piece.lines.map((original, index) => (index === 0 ? stub(body) : index < ownLength ? "" : original));
  }

  function mendAll(pieces: Piece[], mend: (piece: Piece) => string[], inClass = false): string[] {
    const lines: string[] = [];
    for (let from = 0; from < pieces.length;) {
      const lengths = Array.from(
        { length: Math.min(MOST_PIECES_JOINED, pieces.length - from) },
        (_, index) => index + 1,
      );
      const mayContinue = /\/\*(?![^]*\*\/)|^[^`]*`([^`]*`[^`]*`)*[^`]*$/.test(pieces[from].lines.join("\n"));
      const joined = (length: number): Piece => ({
        ...pieces[from],
        lines: pieces.slice(from, from + length).flatMap((piece) => piece.lines),
      });
      const soundLength = lengths
        .slice(0, mayContinue ? undefined : 1)
        .find((length) => !problemIn(joined(length), inClass));
      lines.push(...(soundLength ? joined(soundLength).lines : mend(pieces[from])));
      from += soundLength ?? 1;
    }
    return lines;
  }

  function mendClass(piece: Piece, owner: string): string[] | undefined {
    const isMember = (line: string): boolean => MEMBER.test(line) && !NOT_A_MEMBER.test(MEMBER.exec(line)![2]);
    const indent = indentOf(piece.lines.slice(1).find((line) => isMember(line)) ?? "");
    const own = withoutTail(piece.lines);
    const inner = /^\s*};?\s*$/.test(own.at(-1)!) && indentOf(own.at(-1)!) < indent ? own.slice(0, -1) : own;
    const [head, ...members] = cut({ ...piece, lines: inner }, (line) => indentOf(line) === indent && isMember(line));
    if (indent === 0 || problemIn({ ...head, lines: [...head.lines, "}"] })) return undefined;
    const mendMember = (member: Piece): string[] => {
      const [, modifiers, name] = MEMBER.exec(member.lines[0])!;
      return stubbed(member, `${owner}.${name}`, (body) => `${modifiers}${name}() ${body}`, true);
    };
    const lines = [...head.lines, ...mendAll(members, mendMember, true)];
    if (inner === own) {
      // The class's own closing brace is missing, or a method took it.
      lines.push(`${lines.pop()!.replace(/\/\/.*/, "")} }`);
      if (!broken.some(({ name }) => name?.startsWith(`${owner}.`))) broken.push({ ...problemIn(piece)!, name: owner });
    }
    return [...lines, ...piece.lines.slice(inner.length)];
  }

  function mendDeclaration(piece: Piece): string[] {
    const [, exported = "", keyword, name] = DECLARED_NAME.exec(piece.lines[0]) ?? [];
    const mendedClass = keyword === "class" ? mendClass(piece, name) : undefined;
    if (mendedClass) return mendedClass;
    return stubbed(piece, name, (body) => {
      if (keyword === "class") return `${exported}class ${name} { constructor() ${body} }`;
      const isFunction = keyword === "function" || FUNCTION_VARIABLE.test(piece.lines[0].replace(/^\s*export\s+/, ""));
      return isFunction ? `${exported}function ${name}() ${body}` : "";
    });
  }

  /** What follows a declaration's last line, such as a constant or `main();`, is judged apart from it. */
  function mendPiece(piece: Piece): string[] {
    const margin = indentOf(piece.lines[0]);
    const isIndented = piece.lines.some((line) => !COMMENT_OR_BLANK.test(line) && indentOf(line) > margin);
    const isOneBlock = /{/.test(piece.lines[0]) && !/}/.test(piece.lines[0]) && !isIndented;
    const startsStatement = (line: string): boolean =>
      indentOf(line) === margin && /^\s*(const|let|var|if|try|await|void|console|[\w$]+\(.*\);?\s*$)/.test(line);
    return mendAll(isOneBlock ? [piece] : cut(piece, startsStatement), mendDeclaration);
  }

  const lines = withLineComments(text).split("\n");
  const margin = Math.min(...lines.filter((line) => DECLARATION.test(line.trimStart())).map(indentOf), 8) % 8;
  const startsDeclaration = (line: string): boolean =>
    /^\s*export\s/.test(line) ||
    (indentOf(line) <= margin && (DECLARATION.test(line.trimStart()) || FUNCTION_VARIABLE.test(line.trimStart())));
  return { text: mendAll(cut({ firstLine: 1, lines }, startsDeclaration), mendPiece).join("\n"), broken };
}

/** Commented-out code must not be taken for the start of a declaration. */
function withLineComments(text: string): string {
  return text.replace(/^[ \t]*\/\*[^]*?(\*\/[^\n]*|$(?![^]))/gm, (comment) =>
    /\*\/\s*$/.test(comment) ? comment.replace(/^/gm, "//") : comment,
  );
}

function cut({ firstLine, lines }: Piece, startsPiece: (line: string) => boolean): Piece[] {
  const pieces: Piece[] = [];
  lines.forEach((line, index) => {
    if (index === 0 || startsPiece(line)) pieces.push({ firstLine: firstLine + index, lines: [] });
    pieces.at(-1)!.lines.push(line);
  });
  return pieces;
}

function withoutTail(lines: string[]): string[] {
  return lines.slice(
    0,
    Math.max(
      0,
      lines.findLastIndex((line) => !COMMENT_OR_BLANK.test(line)),
    ) + 1,
  );
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
