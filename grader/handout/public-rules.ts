import type { Assignment } from "../model/assignment/schema.js";
import { settingsFor, type Course } from "../class/policy/course/course.js";
import { deadlinesOf } from "../class/policy/lateness/deadlines.js";
import { describeLateRule } from "../class/policy/lateness/late-penalty.js";
import { rubricFor, scoreChecks, type Rubric } from "../class/policy/course/rubric.js";
import { examineStarter } from "../host/create-engine.js";
import type { CourseRules } from "../workspace/handout.js";

/** What students are told of the course: never its seed, its roster or anyone's extension. */
export async function publicRules(course: Course, assignment: Assignment): Promise<CourseRules> {
  const rubric = rubricFor(course, assignment);
  const { late } = settingsFor(course, assignment);
  const deadlines = deadlinesOf(course, assignment).map(({ part, text }) =>
    part === undefined ? `Due ${text}.` : `Part ${part} is due ${text}.`,
  );
  return {
    rubric: { ...rubric, voided: await voidedPublicChecks(assignment, rubric) },
    notices: [...deadlines, ...(late && deadlines.length > 0 ? [describeLateRule(late)] : [])],
  };
}

/** The name of a hidden check is hidden too, even once it is voided. Only a run tells which names are public. */
async function voidedPublicChecks(assignment: Assignment, rubric: Rubric): Promise<string[]> {
  if (rubric.voided.length === 0) return [];
  const examination = await examineStarter({ assignment, scope: "public", extraLint: rubric.extraLint });
  if (examination.status === "error") throw new Error(examination.notes.join(" "));
  return rubric.voided.filter((name) => {
    const { criteria } = scoreChecks("starter", examination, { ...rubric, voided: [name] });
    return criteria.some(({ checks }) => checks.some(({ status }) => status === "voided"));
  });
}
