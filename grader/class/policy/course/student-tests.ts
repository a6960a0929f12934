import { FAULTS_FILE, loadSolutions } from "../../../host/load-solutions.js";
import type { Assignment } from "../../../model/assignment/schema.js";
import type { Rubric } from "../../../model/scoring/rubric.js";
import type { Solutions } from "../../../model/student-tests.js";
import { settingsFor, type Course } from "./course.js";

/** Undefined unless the rubric grades students' own tests. */
export function solutionsFor(course: Course, assignment: Assignment, { criteria }: Rubric): Solutions | undefined {
  if (!criteria.some(({ judgesTests }) => judgesTests)) return undefined;
  const solutions = loadSolutions(assignment);
  if (solutions) return solutions;
  throw settingsFor(course, assignment).errorAt(
    ["studentTests"],
    `${assignment.id} has no faulty solutions for students' tests to catch. ` +
      `List some in its ${FAULTS_FILE}, as docs/authors.md shows, or remove "studentTests".`,
  );
}
