import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Diagnosis } from "../../../model/diagnosis.js";
import type { SubmissionResult } from "../../../model/result.js";

/**
 * The grader's findings in one file. A check that runs the program only guesses at a line, so it underlines nothing
 * until the mistake has been found. Where one has, its words replace the compiler's.
 */
export function underlinesIn(doc: Text, path: string, { criteria, diagnoses = [] }: SubmissionResult): Diagnostic[] {
  const isHere = ({ file, line }: { file?: string; line?: number }): boolean => file === path && line !== undefined;
  const span = ({ line = 1, column, length = 1 }: Partial<Diagnosis>): { from: number; to: number } => {
    const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    if (column === undefined) return { from: from + text.search(/\S|$/), to };
    const start = Math.min(from + column - 1, to);
    return { from: start, to: Math.min(start + length, to) };
  };
  const found = diagnoses.filter((each) => isHere(each) && each.code !== undefined);
  const ofDiagnoses = found.map((each): Diagnostic => ({
    ...span(each),
    severity: each.detail === undefined ? "warning" : "error",
    message: [each.message, each.hint].filter(Boolean).join("\n"),
  }));
  const failed = criteria.flatMap(({ checks }) => checks).filter(({ status }) => status === "failed");
  const hasCompilerDiagnosis = diagnoses.some(({ source }) => source === "compiler");
  const ofChecks = failed.flatMap(({ findings = [], kind, rule }) =>
    findings
      .filter((each) => isHere(each) && !found.some(({ line }) => line === each.line))
      // The compiler often reports a missing brace far from where it is missing.
      .filter(() => !(rule === "syntax" && hasCompilerDiagnosis))
      .map((each): Diagnostic => ({
        ...span(each),
        severity: kind === "compiler" && rule !== "warnings" ? "error" : "warning",
        message: each.message,
      })),
  );
  return [...ofDiagnoses, ...ofChecks];
}
