import type { Assignment } from "../model/assignment/schema.js";
import type { CourseRules } from "./handout.js";
import type { Workspace } from "./locate.js";

/** The course's rules for an assignment, or the assignment's own if the handout was made without a course. */
export function courseRulesOf({ handout }: Workspace, { id, criteria }: Assignment): CourseRules {
  if (Object.hasOwn(handout.terms, id)) return handout.terms[id];
  return { rubric: { criteria, voided: [], mustPass: [], extraLint: [] }, notices: [] };
}
