import type { CheckResult, CriterionResult, SubmissionResult } from "../../../model/result.js";
import type { HiddenChecks } from "./schema.js";

/** A result as its student may see it: nothing that is meant for staff, and of hidden checks what the course allows. */
export function redactForStudent<Result extends SubmissionResult>(result: Result, shown: HiddenChecks): Result {
  return { ...result, flags: [], criteria: result.criteria.map((criterion) => redactCriterion(criterion, shown)) };
}

function redactCriterion(criterion: CriterionResult, shown: HiddenChecks): CriterionResult {
  if (shown === "full") return criterion;
  let hiddenSoFar = 0;
  const checks = criterion.checks.map((check): CheckResult => {
    const { name, status, kind, visibility, credit, hint, file, line } = check;
    if (visibility === "public") return check;
    const outcome = { status, kind, visibility, ...(credit !== undefined && { credit }) };
    if (shown === "count") return { name: `hidden check ${++hiddenSoFar}`, ...outcome };
    return shown === "names" ? { name, ...outcome } : { name, ...outcome, hint, file, line };
  });
  return { ...criterion, checks };
}
