import type { Diagnosis } from "../../../model/diagnosis.js";
import type { SourceText } from "../../compiler/syntax.js";

/** A mistake in a beginner's words. */
export type Wording = Pick<Diagnosis, "kind" | "message" | "hint">;

export interface Explanation extends Wording {
  /** Where the mark goes, as an offset into the file. */
  start: number;
  length?: number;
}

export function says(kind: string, message: string, hint?: string): Wording {
  return { kind, message, hint };
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** `detail` is what the compiler said. */
export function diagnosisOf(
  { path, text }: SourceText,
  { start, ...explanation }: Explanation,
  detail: string,
): Diagnosis {
  const lineStart = start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1;
  const [code] = text.slice(lineStart).split("\n", 1);
  const place = { file: path, line: lineAt(text, start), column: start - lineStart + 1, code };
  return { ...explanation, ...place, detail, source: "compiler", visibility: "public" };
}

/** The text with comments and the insides of strings blanked out, so that a pattern matches only code. Offsets hold. */
export function codeOnly(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g, (found) => {
    // What stands in a template's ${…} is code.
    const pattern = found.startsWith("`") ? /\$\{([^{}\n]*)\}|[^\n]/g : /()[^\n]/g;
    const blank = found.replace(pattern, (piece, inside?: string) => (inside ? `  ${codeOnly(inside)} ` : " ".repeat(piece.length)));
    return found.startsWith("/") ? blank : `"${blank.slice(1, -1)}"`;
  });
}
