// Groups each submission's failed checks by cause, and counts who else in the class has that cause.
import { causesOf, failedChecksOf, type FailedCheck } from "../../model/causes.js";
import type { SubmissionResult } from "../../model/result.js";
import { groupBy } from "../../util/lists/group-by.js";
import { symptomOf } from "../policy/marks/log/passed-checks.js";
import type { FailureCause, Scope } from "./protocol.js";

type NamedFailure = FailureCause["passes"][Scope]["checks"][number];

function isSame(some: FailedCheck[], others: FailedCheck[]): boolean {
  return some.length === others.length && some.every(({ check }, index) => check === others[index].check);
}

/** Makes a function that gives the causes of any one of `results`. */
export function causeFinder(results: SubmissionResult[]): (result: SubmissionResult) => FailureCause[] {
  const named = ({ criterion, check }: FailedCheck, scope: Scope): NamedFailure => ({
    criterion: criterion.id,
    name: check.name,
    symptom: symptomOf(check, scope),
  });
  const keyOf = (failure: NamedFailure, scope: Scope): string => JSON.stringify([scope, failure]);

  const inClass = results.flatMap((result) =>
    failedChecksOf(result).flatMap((failure) =>
      (["failure", "hint"] as const).map((scope) => ({ id: result.id, key: keyOf(named(failure, scope), scope) })),
    ),
  );
  const sharers = groupBy(inClass, ({ key }) => key);

  const passFor = (failures: FailedCheck[], scope: Scope): FailureCause["passes"][Scope] => {
    const checks = failures.map((failure) => named(failure, scope));
    const ids = checks.flatMap((each) => sharers.get(keyOf(each, scope)) ?? []).map(({ id }) => id);
    return { checks, reach: new Set(ids).size || 1 };
  };
  return (result) =>
    causesOf(result)
      // Two slips may account for the same checks.
      .filter(
        ({ failures }, index, all) =>
          failures.length > 0 && index === all.findIndex((each) => isSame(each.failures, failures)),
      )
      .map(({ failures }) => ({
        checks: failures.map(({ check }) => check),
        passes: {
          student: passFor(failures, "student"),
          failure: passFor(failures, "failure"),
          hint: passFor(failures, "hint"),
        },
      }));
}
