import ts = require("typescript");
import { emit, loadError } from "../emit.js";
import { lineOf, parse, syntaxErrorsOf } from "../syntax.js";
import { codeLength, type Piece } from "./pieces.js";

export interface Problem {
  line: number;
  reason: string;
}

export type Setting = "top level" | "class";

/** Why a piece of the file at `path` would not load by itself, if it would not. */
export function problemIn(piece: Piece, path: string, setting: Setting): Problem | undefined {
  const source = { path, text: standingAlone(piece, setting) };
  const file = parse(source);
  const [error] = syntaxErrorsOf(file);
  if (error) {
    const reason = ts.flattenDiagnosticMessageText(error.messageText, " ");
    const isUnclosed = reason === "'}' expected." && error.start >= source.text.trimEnd().length - 1;
    return {
      line: piece.firstLine - 1 + Math.min(lineOf(file, error.start), codeLength(piece)),
      reason: isUnclosed ? "A { on this line or above it is never closed." : reason,
    };
  }
  // Top-level await is valid, and the transform deals with it later.
  const reason = loadError(`async () => {${emit(source).code}\n}`);
  return reason === undefined ? undefined : { line: piece.firstLine, reason: `${reason}.` };
}

/** Takes out what is valid only among its neighbours: `import.meta`, `super`, and private names declared elsewhere. */
function standingAlone({ lines }: Piece, setting: Setting): string {
  const text = lines.join("\n").replaceAll("import.meta", "importMeta");
  return setting === "class" ? `class Owner extends Object {${text.replace(/#(?=\w)/g, "_")}\n}` : text;
}
