import type { Assignment } from "../../model/assignment/schema.js";
import { didYouMean } from "../../util/text/nearest.js";
import { UserError } from "../../util/user-error.js";
import { LINT_CHECK_NAMES, LINT_CHECKS, OPTIONAL_LINT_CHECK_NAMES } from "./checks.js";

/** One lint check in one criterion. */
export interface CheckUse {
  criterion: string;
  check: string;
  /** The required files that it is limited to. */
  files?: string[];
}

/** The lint checks that an assignment lists, with the optional ones that a course turns on. */
export function checkUses(assignment: Assignment, extraLint: readonly string[]): CheckUse[] {
  for (const name of extraLint) requireOneOf(OPTIONAL_LINT_CHECK_NAMES, name, "optional lint check");
  const fileNames = assignment.files.map(({ name }) => name);
  return assignment.criteria.flatMap(({ id, lint }) => {
    const listed = lint.map((use): CheckUse => ({
      criterion: id,
      ...(typeof use === "string" ? { check: use } : use),
    }));
    for (const { check, files = [] } of listed) {
      requireOneOf([...LINT_CHECK_NAMES, ...Object.keys(assignment.lintChecks ?? {})], check, "lint check");
      for (const file of files) requireOneOf(fileNames, file, "required file");
    }
    const joining = [...new Set(extraLint)]
      .filter((name) => !listed.some(({ check }) => check === name))
      .flatMap((name) =>
        listed.filter(({ check }) => check === LINT_CHECKS[name].joins).map((use) => ({ ...use, check: name })),
      );
    return [...listed, ...joining];
  });
}

function requireOneOf(known: readonly string[], name: string, kind: string): void {
  if (known.includes(name)) return;
  throw new UserError(`There is no ${kind} "${name}".${didYouMean(name, [...known])} Name one of ${known.join(", ")}.`);
}
