// A student's mistakes, each in words that are the same for everyone who made it.
import { causesOf, type FailedCheck } from "../../model/causes.js";
import { isNotWritten } from "../../model/checks/wording.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { CheckResult, SubmissionResult } from "../../model/result.js";
import { groupBy } from "../../util/lists/group-by.js";

export interface Mistake {
  text: string;
  /** A function that is not written yet, which shows no misconception. */
  isUnwritten: boolean;
  /** At least one. */
  failures: FailedCheck[];
}

export function mistakesOf(result: Pick<SubmissionResult, "criteria" | "diagnoses">): Mistake[] {
  const found = causesOf(result)
    .filter(({ failures }) => failures.length > 0)
    .map(({ diagnosis, failures }): Mistake => {
      const { check } = failures[0];
      const isUnwritten = !diagnosis && isNotWritten(check);
      const text = isUnwritten ? check.message!.split("\n").at(-1)! : misconceptionBehind(check, diagnosis);
      return { text, isUnwritten, failures };
    });
  return [...groupBy(found, ({ text }) => text).values()].map((alike) => ({
    ...alike[0],
    failures: alike.flatMap(({ failures }) => failures),
  }));
}

/**
 * A logical mistake is named by the check's hint, which gives the rule that the student misread. A slip's message is
 * the same for everyone. A compiler error's message quotes the student's code, so its kind stands for it.
 */
function misconceptionBehind({ name, hint }: CheckResult, diagnosis: Diagnosis | undefined): string {
  if (diagnosis === undefined || diagnosis.source === "search") return hint ?? `Failed: ${name}`;
  if (diagnosis.source === "slip") return diagnosis.message;
  const words = diagnosis.kind.replaceAll("-", " ");
  return `${words[0].toUpperCase()}${words.slice(1)}.`;
}
