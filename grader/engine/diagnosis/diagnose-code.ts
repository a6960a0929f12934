// The mistakes that show in a program's text, without running it.
import type { Diagnosis } from "../../model/diagnosis.js";
import type { SourceFile } from "../../model/file-types.js";
import type { CompilerError } from "../compiler/type-check.js";
import { PASTED_CHARACTERS } from "./compiler/habits.js";
import { syntaxDiagnoses } from "./compiler/syntax-errors.js";
import { typeDiagnoses, UNKNOWN_NAME_CODES } from "./compiler/type-errors.js";

const MOST_KEPT = 8;
const LONGEST_TEXT = 300;

/** `errors` are the compiler's, and `slips` the linter's. Each file's errors are either of syntax or of types. */
export function diagnoseCode(files: SourceFile[], errors: CompilerError[], slips: Diagnosis[]): Diagnosis[] {
  const ofCompiler = files.flatMap((source) => {
    const own = errors.filter(({ file }) => file === source.path).slice(0, 4 * MOST_KEPT);
    return own.some(({ isSyntax }) => isSyntax) ? syntaxDiagnoses(source) : typeDiagnoses(source, own);
  });
  // A broken function or an unknown name makes the linter report slips that are not there.
  if (errors.some(({ isSyntax, code }) => isSyntax || UNKNOWN_NAME_CODES.includes(code))) {
    const causes = slips
      .filter(({ kind }) => kind === "unclosed-comment")
      .map((slip) => ({ ...slip, detail: ofCompiler[0]?.detail }));
    return (causes.length > 0 ? causes : ofCompiler).map(shortened);
  }

  // Where a slip causes a compiler error on its line, the slip is shown in place of the error.
  const errorFrom = (slip: Diagnosis): CompilerError | undefined =>
    errors.find(({ file, line }) => file === slip.file && line === slip.line);
  const named = slips.map((slip) => ({ ...slip, detail: errorFrom(slip)?.message.split("\n")[0] }));
  const others = ofCompiler.filter(({ detail }) => !named.some((slip) => slip.detail === detail));
  return [...named.slice(0, MOST_KEPT), ...others.slice(0, MOST_KEPT)].map(shortened);
}

export function pastedTextFlags(diagnoses: Diagnosis[]): string[] {
  const pasted = diagnoses.find(({ kind }) => PASTED_CHARACTERS.some(([, , wording]) => wording.kind === kind));
  if (pasted === undefined) return [];
  const what = pasted.kind.replaceAll("-", " ");
  return [
    `${pasted.file} has characters from a word processor (${what}, line ${pasted.line}). The student's own copy may work.`,
  ];
}

function shortened(diagnosis: Diagnosis): Diagnosis {
  const { message, code, detail, column = 1 } = diagnosis;
  const cut = (text: string): string => text.slice(0, LONGEST_TEXT);
  const place = column < LONGEST_TEXT ? { code: code && cut(code) } : { code: undefined, column: undefined };
  return { ...diagnosis, ...place, message: cut(message), detail: detail && cut(detail) };
}
