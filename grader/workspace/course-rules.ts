import type { Rubric } from "../model/scoring/rubric.js";
import type { Assignment } from "../model/assignment/schema.js";
import { scaleOf } from "../model/scoring/scale.js";
import { testsCriterion } from "../model/student-tests.js";
import type { CourseRules, Handout } from "./handout.js";

/** The course's rules for an assignment, or the assignment's own if the handout was made without a course. */
export function courseRulesOf(
  { handout }: { handout: Pick<Handout, "terms"> },
  assignment: Assignment,
): { rubric: Rubric; notices: string[] } {
  const { id, criteria } = assignment;
  const {
    rubric: { studentTests, ...rubric },
    notices,
  }: CourseRules = Object.hasOwn(handout.terms, id)
    ? handout.terms[id]
    : { rubric: { criteria, scale: undefined, voided: [], mustPass: [], extraLint: [] }, notices: [] };
  return {
    rubric: {
      ...rubric,
      criteria: [...rubric.criteria, ...(studentTests === undefined ? [] : [testsCriterion(assignment, studentTests)])],
      scale: rubric.scale === null ? undefined : (rubric.scale ?? scaleOf(assignment)),
    },
    notices,
  };
}

export function gradesTests(workspace: { handout: Pick<Handout, "terms"> }, assignment: Assignment): boolean {
  return courseRulesOf(workspace, assignment).rubric.criteria.some(({ judgesTests }) => judgesTests);
}
