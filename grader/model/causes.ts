// Groups a submission's failed checks by what causes them, in the order to fix them.
import { groupBy } from "../util/lists/group-by.js";
import { checkKey } from "./checks/check-id.js";
import { isNotWritten, placeOf } from "./checks/wording.js";
import type { Diagnosis } from "./diagnosis.js";
import type { CheckResult, CriterionResult, FirstStep, SubmissionResult } from "./result.js";

export interface FailedCheck {
  criterion: CriterionResult;
  check: CheckResult;
}

/** It has a diagnosis, a failure, or both. */
export interface Cause {
  diagnosis?: Diagnosis;
  failures: FailedCheck[];
}

type Checked = Pick<SubmissionResult, "criteria" | "diagnoses">;

/** What stops a program comes before what it gets wrong, and tidiness is best left until it works. */
const STAGES = ["compiler", "slip", "search", "possible slip", "behaviour", "warning", "lint", "tests"];

export function failedChecksOf({ criteria }: Checked): FailedCheck[] {
  return criteria.flatMap((criterion) =>
    criterion.checks.filter(({ status }) => status === "failed").map((check) => ({ criterion, check })),
  );
}

export function causesOf({ criteria, diagnoses = [] }: Checked): Cause[] {
  const failed = failedChecksOf({ criteria });
  const keyOf = ({ criterion, check }: FailedCheck): string => checkKey({ criterion: criterion.id, name: check.name });
  const misbehaves = failed.some(({ check }) => check.kind === "behaviour");
  const diagnosed = diagnoses
    .map((diagnosis) => ({ diagnosis, failures: failed.filter((each) => diagnosis.explains?.includes(keyOf(each))) }))
    // Code that only looks like a slip is left alone while the program works.
    .filter(({ diagnosis, failures }) => failures.length > 0 || (misbehaves && !diagnosis.explains?.length));
  const unexplained = failed.filter((each) => !diagnosed.some(({ failures }) => failures.includes(each)));
  const others = [...groupBy(unexplained, ({ check }) => symptomOf(check)).values()].map((failures) => ({ failures }));

  const parts = [...new Set(criteria.map(({ part }) => part))];
  const sortKeys = (cause: Cause): number[] => [
    Number(cause.failures.length > 0 && cause.failures.every(({ criterion }) => criterion.extraCredit)),
    cause.failures.length > 0 ? parts.indexOf(cause.failures[0].criterion.part) : parts.length - 1,
    STAGES.indexOf(stageOf(cause)),
  ];
  return [...diagnosed, ...others].sort((a, b) => {
    const [first, second] = [sortKeys(a), sortKeys(b)];
    return first.map((key, index) => key - second[index]).find((difference) => difference !== 0) ?? 0;
  });
}

/** The result with its `firstStep`, or without one if nothing fails. Call it again when its diagnoses or checks change. */
export function withFirstStep<Result extends Checked & { firstStep?: FirstStep }>(result: Result): Result {
  const { firstStep, diagnoses, ...rest } = result;
  const causes = causesOf(result);
  const relevant = diagnoses?.filter((each) => causes.some(({ diagnosis }) => diagnosis === each)) ?? [];
  return {
    ...rest,
    ...(relevant.length > 0 && { diagnoses: relevant }),
    ...(causes.length > 0 && { firstStep: stepFor(causes[0]) }),
  } as Result;
}

/**
 * For showing checks. Where the mistake has been found on a line, the check points there. A compiler error or a slip
 * also replaces its hint. What the search finds is a guess, so there the hint stays to give the rule that is broken.
 */
export function pointingAtCauses<Result extends Checked>(result: Result): Result {
  const found = causesOf(result).filter(({ diagnosis }) => diagnosis?.code !== undefined);
  const pointing = (check: CheckResult): CheckResult => {
    const { diagnosis } = found.find(({ failures }) => failures.some((each) => each.check === check)) ?? {};
    if (diagnosis === undefined || check.kind !== "behaviour") return check;
    const { file, line, message } = diagnosis;
    const ownHint = diagnosis.source === "search" ? check.hint : undefined;
    return { ...check, file, line, hint: ownHint ?? `See ${placeOf(diagnosis)}. ${message}` };
  };
  return { ...result, criteria: result.criteria.map((each) => ({ ...each, checks: each.checks.map(pointing) })) };
}

/** Groups the checks that fail in one way, at one place, so that it is explained once. */
export function bySymptom(failed: CheckResult[]): CheckResult[][] {
  return [...groupBy(failed, symptomOf).values()];
}

export function stepFor({ diagnosis, failures }: Cause): FirstStep {
  const { message, hint, file, line } = diagnosis ?? stepForCheck(failures[0]);
  return { message, ...(hint && { hint }), ...(file !== undefined && { file, line: line ?? 1 }) };
}

function stepForCheck({ criterion, check }: FailedCheck): Partial<FirstStep> & { message: string } {
  if (check.findings) return { ...check.findings[0], hint: check.hint };
  if (isNotWritten(check)) return { ...check, message: check.message! };
  return {
    ...check,
    message: [`A check of ${criterion.id} fails: ${check.name}.`, check.message].filter(Boolean).join("\n"),
  };
}

function symptomOf({ hint, message, name, file, line }: CheckResult): string {
  return JSON.stringify([hint ?? message ?? name, file, line]);
}

function stageOf({ diagnosis, failures }: Cause): string {
  if (diagnosis === undefined) return failures[0].check.kind === "compiler" ? "warning" : failures[0].check.kind;
  // A slip that the compiler objects to keeps its place among the compiler's errors.
  if (failures.some(({ check }) => check.kind === "compiler") && diagnosis.detail !== undefined) return "compiler";
  return failures.length === 0 ? "possible slip" : diagnosis.source;
}
