import type { Linter } from "eslint";
import { requiredNames } from "../../model/assignment/required-names.js";
import type { Assignment } from "../../model/assignment/schema.js";

/** The rule whose findings count as compiler warnings. Every assignment has it. */
export const UNUSED_RULE = "no-unused";

/** Turns rules on with the options that an assignment calls for, the same for the grader and for an editor. */
export function ruleSettings(
  assignment: Assignment,
  rules: readonly string[],
  viewFiles: string[] = assignment.files.map(({ name }) => name).filter(isViewFile),
): Linter.RulesRecord {
  const required = assignment.files.flatMap(requiredNames);
  const options: Record<string, unknown[] | undefined> = {
    [UNUSED_RULE]: [{ required }],
    names: [{ required }],
    "no-user-interface": [{ viewFiles }],
    ...Object.fromEntries(Object.entries(assignment.lintChecks ?? {}).map(([name, check]) => [name, check.options])),
  };
  return Object.fromEntries(rules.map((rule) => [`rollcall/${rule}`, ["warn", ...(options[rule] ?? [])]]));
}

export function isViewFile(name: string): boolean {
  return /\.[jt]sx$/i.test(name);
}
