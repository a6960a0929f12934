// Says which failed checks each mistake in the code accounts for.
import type { Assignment } from "../../model/assignment/schema.js";
import { checkKey } from "../../model/checks/check-id.js";
import { isNotWritten } from "../../model/checks/wording.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { Examination, Verdict } from "../../model/job.js";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { functionAt } from "../compiler/function-at.js";

export function linkFailures(examination: Examination, { rules }: Assignment, program: CompiledProgram): Examination {
  const { diagnoses = [], verdicts, sources } = examination;
  if (diagnoses.length === 0) return examination;
  const failed = verdicts.filter(({ status }) => status === "failed");
  const hasSyntaxError = program.modules.some(({ broken }) => broken.length > 0);

  /** Whether the function that a check blames has the mistake, calls the one that has, or is in the same class. */
  function reaches(verdict: Verdict, diagnosis: Diagnosis): boolean {
    const [blamed, home] = [functionAt(program, verdict), functionAt(program, diagnosis)];
    if (blamed === undefined || blamed === home) return blamed !== undefined;
    if (home === undefined) return true;
    const lines = sources.find(({ path }) => path === verdict.file)?.text.split("\n") ?? [];
    const words = lines
      .slice(blamed.firstLine - 1, blamed.lastLine)
      .join("\n")
      .split(/[^\w$]+/);
    return words.includes(home.name.split(".").at(-1)!) || blamed.name.split(".")[0] === home.name.split(".")[0];
  }

  function explains(diagnosis: Diagnosis, verdict: Verdict): boolean {
    if (verdict.kind === "compiler") return diagnosis.detail !== undefined || leadsToError(diagnosis, verdict);
    if (isNotWritten(verdict)) return false;
    if (hasSyntaxError) return verdict.rule === "syntax" || /syntax error/.test(`${verdict.message} ${verdict.hint}`);
    return (
      verdict.kind === "behaviour" && (rules?.[verdict.rule ?? ""]?.ceiling === true || reaches(verdict, diagnosis))
    );
  }

  /** A slip can leave a name unused, or a type too narrow, elsewhere in its function. */
  function leadsToError(slip: Diagnosis, { findings = [] }: Verdict): boolean {
    const home = functionAt(program, slip);
    return home !== undefined && findings.every((finding) => functionAt(program, finding) === home);
  }

  const linked = diagnoses.map((diagnosis) => {
    const explained = failed.filter((verdict) => explains(diagnosis, verdict));
    const compiler = explained.find(({ kind }) => kind === "compiler");
    // A slip that has a `detail` ranks as a compiler error, so it is shown in place of the error that it causes.
    const detail = diagnosis.detail ?? compiler?.findings?.[0].message.split("\n")[0];
    return { ...diagnosis, detail, explains: explained.map(checkKey) };
  });
  return { ...examination, diagnoses: linked, verdicts: verdicts.map((verdict) => withAdvice(verdict, linked)) };
}

/** The compiler's check, and a crash on the very line of a mistake, get that mistake as their hint. */
function withAdvice(verdict: Verdict, diagnoses: Diagnosis[]): Verdict {
  const { kind, file, line, message = "" } = verdict;
  const diagnosis = diagnoses.find(
    (each) =>
      each.explains?.includes(checkKey(verdict)) &&
      (kind === "compiler" || (each.file === file && each.line === line && /stopped with/.test(message))),
  );
  if (diagnosis === undefined) return verdict;
  const hint = [diagnosis.message, diagnosis.hint].filter(Boolean).join(" ");
  return { ...verdict, hint, file: diagnosis.file, line: diagnosis.line };
}
