import type { Assignment } from "../model/assignment/schema.js";
import { counted } from "../util/text/counted.js";
import { settingsFor, type Course } from "../class/policy/course/course.js";
import { deadlinesOf } from "../class/policy/lateness/deadlines.js";
import { describeLateRule } from "../class/policy/lateness/late-penalty.js";
import { rubricFor } from "../class/policy/course/rubric.js";
import { namesCheck } from "../model/scoring/rubric.js";
import { solutionsFor } from "../class/policy/course/student-tests.js";
import { examineStarter } from "../host/create-engine.js";
import type { CourseRules } from "../workspace/handout.js";

/** What students are told of the course: never its seed, its roster or anyone's extension. */
export async function publicRules(course: Course, assignment: Assignment): Promise<CourseRules> {
  const { credited = [], ...rubric } = rubricFor(course, assignment);
  // Students must not be promised points that grading would refuse to work out.
  solutionsFor(course, assignment, rubric);
  const { late } = settingsFor(course, assignment);
  const deadlines = deadlinesOf(course, assignment).map(({ part, text }) =>
    part === undefined ? `Due ${text}.` : `Part ${part} is due ${text}.`,
  );
  const grace = course.graceDays ? [`You have ${counted(course.graceDays, "grace day")} for the whole term.`] : [];
  return {
    rubric: {
      ...rubric,
      criteria: rubric.criteria.filter(({ judgesTests }) => !judgesTests),
      studentTests: rubric.criteria.find(({ judgesTests }) => judgesTests)?.points,
      scale: rubric.scale ?? null,
      voided: await waivedPublicChecks(assignment, [...rubric.voided, ...credited], rubric.extraLint),
    },
    notices: [...deadlines, ...(late && deadlines.length > 0 ? [describeLateRule(late)] : []), ...grace],
  };
}

/**
 * The public checks that nobody needs to pass. The name of a hidden check is hidden too, even once it is voided, and
 * only a run tells which names are public.
 */
async function waivedPublicChecks(assignment: Assignment, names: string[], extraLint: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const { status, notes, verdicts } = await examineStarter({ assignment, scope: "public", extraLint });
  if (status === "error") throw new Error(notes.join(" "));
  return names.filter((name) => verdicts.some((verdict) => namesCheck(name, verdict)));
}
