// Finds the causes that no suite needs to look for: a syntax error, a type error, or a function that is not written.
import { declarationOf } from "../../model/assignment/required-names.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isNotWritten } from "../../model/checks/wording.js";
import type { Examination, Verdict } from "../../model/job.js";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { functionAt } from "../compiler/function-at.js";

/** Gives each verdict the rule that its failure is charged to, if the assignment prices faults. */
export function traceFaults(examination: Examination, assignment: Assignment, program: CompiledProgram): Examination {
  if (assignment.rules === undefined) {
    return { ...examination, verdicts: examination.verdicts.map(({ rule, ...verdict }) => verdict) };
  }
  const required = requiredFunctions(assignment);
  const broken = program.modules.flatMap((module) => module.broken);
  const brokenNames = new Set(broken.flatMap(({ name }) => name ?? []));
  const functionOf = (place: Pick<Verdict, "file" | "line">): ReturnType<typeof functionAt> =>
    functionAt(program, place);
  const isRequired = (name: string): boolean => required.some((spellings) => spellings.includes(name));
  const slips = examination.diagnoses?.filter(({ source }) => source === "slip") ?? [];
  const slipHomes = slips.flatMap((slip) => functionOf(slip)?.name ?? []);

  function traced(verdict: Verdict): Verdict {
    const { kind, status, rule, message = "", hasOwnSeverity } = verdict;
    if (kind !== "behaviour" || status !== "failed") return verdict;
    const { name = "", isStub = false } = functionOf(verdict) ?? {};
    const undefinedName = /'?([\w$]+)'? is not defined/.exec(message)?.[1];
    const followsSyntaxError =
      brokenNames.has(name) ||
      /because of a syntax error/.test(message) ||
      (undefinedName !== undefined && broken.some((piece) => (piece.name ?? undefinedName) === undefinedName));
    // The whole program cannot run with a syntax error, and that has a price of its own.
    const isWholeProgram = rule !== undefined && assignment.rules?.[rule].ceiling;
    if (isWholeProgram && broken.length > 0) {
      const { hint, file, line, severity, ...check } = verdict;
      return { ...check, status: "voided", message: "This is checked once the program has no syntax error." };
    }
    if (followsSyntaxError) return { ...verdict, ...(rule !== undefined && { rule: "syntax" }), severity: undefined };
    // A slip such as `sum === 7 || 11` can give a constant answer too, but it is an attempt at the job.
    const mayBeSlip = !isStub && slipHomes.some((home) => home === name || !isRequired(home));
    if (verdict.severity === "unwritten" && mayBeSlip) return { ...verdict, severity: "central" };
    const isUnwritten = isNotWritten(verdict) || (isStub && isRequired(name));
    return isUnwritten && !hasOwnSeverity ? { ...verdict, severity: "unwritten" } : verdict;
  }
  const verdicts = examination.verdicts.map(traced);
  const failures = verdicts.filter(
    ({ kind, status, rule = "" }) => kind === "behaviour" && status === "failed" && !assignment.rules?.[rule]?.ceiling,
  );

  function tracedFromCompiler(verdict: Verdict): Verdict {
    if (verdict.kind !== "compiler" || verdict.status !== "failed") return verdict;
    if (verdict.rule === "syntax") {
      const unrunnable = required.filter((spellings) => spellings.some((name) => brokenNames.has(name)));
      return { ...verdict, occurrences: Math.max(1, unrunnable.length) };
    }
    // Type errors that are all in a function which also goes wrong are most likely the same mistake.
    const [home, ...others] = new Set(verdict.findings?.map(functionOf));
    if (verdict.rule !== "types" || home === undefined || others.length > 0) return verdict;
    const same = failures.find((failure) => failure.rule !== undefined && functionOf(failure) === home);
    return same ? { ...verdict, rule: same.rule, severity: "design" } : verdict;
  }

  const unwritten = failures.filter(({ severity }) => severity === "unwritten").map(functionOf);
  const attempted = program.modules
    .flatMap(({ outline }) => outline.functions)
    .filter((span) => brokenNames.has(span.name) || !(span.isStub || unwritten.includes(span)));
  const written = required.filter((spellings) => attempted.some(({ name }) => spellings.includes(name)));
  return {
    ...examination,
    verdicts: verdicts.map(tracedFromCompiler),
    shareWritten: required.length === 0 ? 1 : written.length / required.length,
  };
}

/** The spellings of each function and method that must be written. Types and classes start with a capital. */
function requiredFunctions({ files }: Assignment): string[][] {
  return files
    .flatMap(({ declares }) => declares.map(declarationOf))
    .filter(({ name, isOptional }) => !isOptional && /(^|\.)[^A-Z.][^.]*$/.test(name))
    .map(({ spellings }) => spellings);
}
