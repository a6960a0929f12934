import type { Job } from "../../../model/job.js";
import type { CheckResult, Cost, CriterionResult, SubmissionResult } from "../../../model/result.js";
import { withFirstStep } from "../../../model/causes.js";
import { checkKey } from "../../../model/checks/check-id.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import { noteOf } from "../../../model/scoring/adjustments.js";
import { roundScore } from "../../../model/scoring/rounding.js";
import { sum } from "../../../util/lists/sum.js";
import type { AttemptResult } from "../student-result.js";
import type { HiddenChecks } from "./schema.js";

/** A result as its student may see it: nothing that is meant for staff, and of hidden checks what the course allows. */
export function redactForStudent<Result extends SubmissionResult>(result: Result, shown: HiddenChecks): Result {
  const criteria = result.criteria.map((criterion) => redactCriterion(criterion, shown));
  const diagnoses = shown === "full" || shown === "hints" ? result.diagnoses : publicDiagnoses(result);
  return withFirstStep({
    ...result,
    flags: [],
    ...("attempts" in result && {
      attempts: (result.attempts as AttemptResult[]).map(({ fixed, broken, ...attempt }) => attempt),
    }),
    criteria,
    diagnoses,
    ...(shown === "count" && withoutHiddenCosts(result)),
  });
}

/** Those that a student could have got in the workspace, with nothing about the hidden checks that they explain. */
function publicDiagnoses({ criteria, diagnoses = [] }: SubmissionResult): Diagnosis[] {
  const publicKeys = criteria.flatMap(({ id, checks }) =>
    checks.filter(({ visibility }) => visibility === "public").map(({ name }) => checkKey({ criterion: id, name })),
  );
  return diagnoses
    .filter(({ visibility }) => visibility === "public")
    .map((each) => ({ ...each, explains: each.explains?.filter((key) => publicKeys.includes(key)) }));
}

/** The checks that the search for a faulty line may use, if its student is to see what it finds. */
export function searchScopeFor(shown: HiddenChecks): Job["scope"] {
  return shown === "full" || shown === "hints" ? "all" : "public";
}

/** Under `count`, the faults that only hidden checks found become one row, with no rule or severity. */
function withoutHiddenCosts({ costs = [], adjustments, notes }: SubmissionResult): Partial<SubmissionResult> {
  const hidden = costs.filter(({ visibility }) => visibility === "hidden");
  if (hidden.length === 0) return {};
  const together: Cost = {
    title: "Faults that hidden checks found",
    points: roundScore(sum(hidden.map(({ points }) => points))),
    criteria: [],
    visibility: "hidden",
  };
  const told = adjustments?.map((each) =>
    each.kind === "faults" ? { ...each, reason: "What faults cost beyond their own criteria" } : each,
  );
  return {
    costs: [...costs.filter((cost) => !hidden.includes(cost)), together],
    adjustments: told,
    notes: notes.map((note) => {
      const index = adjustments?.findIndex((each) => noteOf(each) === note) ?? -1;
      return told && index >= 0 ? noteOf(told[index]) : note;
    }),
  };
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
