import type { CheckResult, CriterionResult } from "../../model/result.js";
import type { Report } from "./report.js";

export interface Failure {
  criterion: CriterionResult;
  check: CheckResult;
}

/** A program must compile before its behaviour means much, and style is best left until it works. */
const KINDS_IN_ORDER: CheckResult["kind"][] = ["compiler", "behaviour", "lint"];

/** The failed checks, in the order to fix them. */
export function failuresOf({ assignment, result }: Report): Failure[] {
  const partIndex = ({ criterion }: Failure): number => assignment.parts.findIndex(({ id }) => id === criterion.part);
  const isBonus = ({ criterion }: Failure): number => Number(criterion.extraCredit ?? false);
  const kindIndex = ({ check }: Failure): number => KINDS_IN_ORDER.indexOf(check.kind);
  return result.criteria
    .flatMap((criterion) => criterion.checks.map((check) => ({ criterion, check })))
    .filter(({ check }) => check.status === "failed")
    .sort((a, b) => isBonus(a) - isBonus(b) || partIndex(a) - partIndex(b) || kindIndex(a) - kindIndex(b));
}

export function passesAll(report: Report): boolean {
  return report.result.status === "graded" && report.missingFiles.length === 0 && failuresOf(report).length === 0;
}
