import { causesOf, pointingAtCauses, type FailedCheck } from "../../model/causes.js";
import type { Report } from "./report.js";

export type Failure = FailedCheck;

/** The failed checks, in the order to fix them. */
export function failuresOf({ result }: Report): Failure[] {
  const inOrder = causesOf(pointingAtCauses(result)).flatMap(({ failures }) => failures);
  return inOrder.filter((each) => each === inOrder.find(({ check }) => check === each.check));
}

export function passesAll(report: Report): boolean {
  return report.result.status === "graded" && report.missingFiles.length === 0 && failuresOf(report).length === 0;
}
