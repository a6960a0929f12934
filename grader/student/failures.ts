import type { Assignment } from "../model/assignment/schema.js";
import { causesOf, pointingAtCauses, type Cause, type FailedCheck } from "../model/causes.js";
import { isNotWritten } from "../model/checks/wording.js";
import { isCodeName } from "../model/file-kinds.js";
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

/** A failed check to show as an example of a cause. A compiler's error needs no example. */
export function exampleOf({ diagnosis, failures }: Cause): Failure | undefined {
  if (!diagnosis) return failures[0];
  return diagnosis.source === "compiler" ? undefined : failures.find(({ check }) => check.kind === "behaviour");
}

/** A check that does not run the program has nothing to replay. */
export function canReplay({ files }: Assignment, { criterion, check }: Failure): boolean {
  const runsProgram = files.some(({ name, part = criterion.part }) => isCodeName(name) && part === criterion.part);
  return check.kind === "behaviour" && runsProgram && !isNotWritten(check);
}
