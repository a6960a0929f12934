// One syntax error must not cost a whole file. This keeps the declarations that are valid, and stubs the others.
import type { SourceText } from "../syntax.js";
import {
  codeLength,
  declarationsOf,
  declaredBy,
  endsInText,
  joined,
  methodOf,
  partsOfClass,
  statementsOf,
  type Piece,
} from "./pieces.js";
import { problemIn, type Problem, type Setting } from "./problem-in.js";
import { withoutRedeclarations } from "./redeclarations.js";

export interface BrokenPiece extends Problem {
  /** The function, class or `Class.method` that a stub stands for. */
  name?: string;
}

/** Gives the lines to put in a broken piece's place. */
type Mend = (piece: Piece) => string[];

/** A long template can hold lines that look like declarations, so a piece may need this many to be whole. */
const MOST_PIECES_JOINED = 8;

/** Returns text with the same lines, in which each broken declaration is a stub that throws. */
export function repair({ path, text }: SourceText): { text: string; broken: BrokenPiece[] } {
  const mender = new Mender(path);
  const mended = withoutRedeclarations({ path, text: mender.mendFile(text) });
  return { text: mended.text, broken: [...mender.broken, ...mended.problems] };
}

class Mender {
  readonly broken: BrokenPiece[] = [];

  constructor(private readonly path: string) {}

  mendFile(text: string): string {
    const mendDeclaration: Mend = (piece) =>
      this.keepOrMend(statementsOf(piece), "top level", (part) => this.mendStatement(part));
    return this.keepOrMend(declarationsOf(text), "top level", mendDeclaration).join("\n");
  }

  private keepOrMend(pieces: Piece[], setting: Setting, mend: Mend): string[] {
    const lines: string[][] = [];
    for (let from = 0; from < pieces.length;) {
      const following = pieces.slice(from, from + (endsInText(pieces[from]) ? MOST_PIECES_JOINED : 1));
      const soundCount =
        1 + following.findIndex((_, last) => !problemIn(joined(following.slice(0, last + 1)), this.path, setting));
      lines.push(soundCount > 0 ? joined(following.slice(0, soundCount)).lines : mend(pieces[from]));
      from += Math.max(1, soundCount);
    }
    return lines.flat();
  }

  private mendStatement(piece: Piece): string[] {
    const declared = declaredBy(piece);
    if (declared?.kind === "function") {
      return this.stub(
        piece,
        "top level",
        declared.name,
        (body) => `${declared.exported}function ${declared.name}() ${body}`,
      );
    }
    if (declared?.kind !== "class") return this.stub(piece, "top level", declared?.name, () => "");
    const asClass = (body: string): string => `${declared.exported}class ${declared.name} { constructor() ${body} }`;
    return this.mendMethods(piece, declared.name) ?? this.stub(piece, "top level", declared.name, asClass);
  }

  /** Undefined if the class cannot be taken apart, or the fault is not in a method. */
  private mendMethods(piece: Piece, owner: string): string[] | undefined {
    const parts = partsOfClass(piece);
    if (!parts || problemIn({ ...parts.head, lines: [...parts.head.lines, "}"] }, this.path, "top level"))
      return undefined;

    const brokenBefore = this.broken.length;
    const lines = this.keepOrMend(parts.methods, "class", (method) => {
      const { modifiers, name } = methodOf(method);
      return this.stub(method, "class", `${owner}.${name}`, (body) => `${modifiers}${name}() ${body}`);
    });
    if (this.broken.length === brokenBefore) {
      if (parts.isClosed) return undefined;
      this.broken.push({ ...problemIn(piece, this.path, "top level")!, name: owner });
    }
    if (!parts.isClosed) lines.push(`${lines.pop()!.replace(/\/\/.*/, "")} }`);
    return [...parts.head.lines, ...lines, ...parts.tail];
  }

  /** `declare` makes the stub's one line from a body that throws. */
  private stub(piece: Piece, setting: Setting, name: string | undefined, declare: (body: string) => string): string[] {
    const { line, reason } = problemIn(piece, this.path, setting)!;
    this.broken.push({ name, line, reason });
    const message = `${name} cannot run, because of a syntax error on line ${line}: ${reason}`;
    const blanks = Array<string>(codeLength(piece) - 1).fill("");
    return [
      declare(`{ throw new SyntaxError(${JSON.stringify(message)}); }`),
      ...blanks,
      ...piece.lines.slice(codeLength(piece)),
    ];
  }
}
