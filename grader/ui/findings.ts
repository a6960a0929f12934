// Which findings go on which line, and the ids by which lines and checks link to each other.
import { bySymptom, causesOf } from "../model/causes.js";
import type { CheckResult, CriterionResult, Finding, SubmissionResult } from "../model/result.js";
import { groupBy } from "../util/lists/group-by.js";

export interface LinkedFinding extends Finding {
  /** The id of the element that says more. */
  anchor: string;
}

export const FIRST_STEP_ANCHOR = "first-step";

export function lineAnchor(fileIndex: number, line: number): string {
  return `file-${fileIndex + 1}-line-${line}`;
}

/** A criterion's failed checks, with those that fail in one way together. */
export function failuresOf({ id, checks }: CriterionResult): { anchor: string; checks: CheckResult[] }[] {
  const failed = checks.filter(({ status }) => status === "failed");
  return bySymptom(failed).map((alike, index) => ({ anchor: `check-${id}-${index + 1}`, checks: alike }));
}

/** It knows only the checks of the result that it is given, so a redacted result leaks nothing. */
export function findingsOf(result: Pick<SubmissionResult, "criteria" | "diagnoses">): LinkedFinding[] {
  const diagnosis = causesOf(result)[0]?.diagnosis;
  const ofChecks = result.criteria.flatMap(failuresOf).flatMap(({ anchor, checks }) =>
    checks
      .flatMap(({ findings, name, hint = `Failed: ${name}`, file, line }) => findings ?? { message: hint, file, line })
      // A hint that `pointingAtCauses` wrote starts by naming the line that it is now under.
      .map(({ message, file, line }) => ({
        message: message.replace(`See ${file}:${line}. `, ""),
        file,
        line,
        anchor,
      })),
  );
  const all = diagnosis ? [{ ...diagnosis, anchor: FIRST_STEP_ANCHOR }, ...ofChecks] : ofChecks;
  const alike = groupBy(all, ({ file, line, message }) => JSON.stringify([file, line, message]));
  return [...alike.values()].map(([{ message, file, line, anchor }]) => ({ message, file, line, anchor }));
}

/** Those of `items` that are in a file, by line. */
export function byLine<Item extends { file?: string; line?: number }>(
  items: Item[],
  path: string,
): Map<number | undefined, Item[]> {
  return groupBy(
    items.filter(({ file }) => file === path),
    ({ line }) => line,
  );
}
