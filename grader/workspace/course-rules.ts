import type { Rubric } from "../class/policy/course/rubric.js";
import type { Assignment } from "../model/assignment/schema.js";
import { scaleOf } from "../model/scoring/scale.js";
import type { Handout } from "./handout.js";

/** The course's rules for an assignment, or the assignment's own if the handout was made without a course. */
export function courseRulesOf(
  { handout }: { handout: Pick<Handout, "terms"> },
  assignment: Assignment,
): { rubric: Rubric; notices: string[] } {
  const { id, criteria } = assignment;
  const { rubric, notices } = Object.hasOwn(handout.terms, id)
    ? handout.terms[id]
    : { rubric: { criteria, scale: undefined, voided: [], mustPass: [], extraLint: [] }, notices: [] };
  return {
    rubric: { ...rubric, scale: rubric.scale === null ? undefined : (rubric.scale ?? scaleOf(assignment)) },
    notices,
  };
}
