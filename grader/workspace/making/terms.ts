import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/schema.js";
import { settingsFor, type Course } from "../../course/course.js";
import { deadlinesOf } from "../../course/deadlines.js";
import { describeLateRule } from "../../course/late-penalty.js";
import { rubricFor } from "../../course/rubric.js";
import type { Terms } from "../handout.js";

/** What students are told of the course: never its seed, its roster or anyone's extension. */
export function publicTerms(course: Course, assignment: Assignment): Terms {
  const rubric = rubricFor(course, assignment);
  const { late } = settingsFor(course, assignment);
  const deadlines = deadlinesOf(course, assignment).map(({ part, text }) =>
    part === undefined ? `Due ${text}.` : `Part ${part} is due ${text}.`,
  );
  // The name of a hidden check is hidden too, even once it is voided.
  const publicSuite = fs.readFileSync(path.join(assignment.folder, "tests", "public.test.ts"), "utf8");
  const voided = rubric.voided.filter((name) => publicSuite.includes(`"${name.replace(/^[\w-]+: /, "")}"`));
  return {
    rubric: { ...rubric, voided },
    notices: [...deadlines, ...(late && deadlines.length > 0 ? [describeLateRule(late)] : [])],
  };
}
