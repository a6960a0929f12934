import { findAssignment } from "../../../grader/host/load-assignment.js";
import { createEngine } from "../../../grader/host/create-engine.js";
import type { Examine } from "../../../grader/class/store/examination-cache.js";
import type { Locate } from "../../../grader/class/grade/class-search.js";
import { gradeClass } from "../../../grader/class/grade/grade-class.js";
import type { GradedClass } from "../../../grader/class/grade/graded-class.js";
import type { GradeRequest } from "../../../grader/class/grade/request.js";

export const assignment = findAssignment("craps");

// One warm engine serves a whole test file.
const engine = createEngine({ jobs: 1 });
afterAll(() => engine.close());

export const examine: Examine = (job) => engine.examine(job);
export const locate: Locate = (job) => engine.locate(job);

/** `examinedAfresh` is how many submissions went to the engine. */
export async function grade(input: string, request: Partial<GradeRequest> = {}, engine = examine, observer = {}) {
  const counting = jest.fn(engine);
  const graded = await gradeClass({ assignment, input, ...request }, counting, observer);
  return { ...graded, examinedAfresh: counting.mock.calls.length };
}

export function scoresOf({ submissions }: GradedClass) {
  return Object.fromEntries(submissions.map(({ id, score }) => [id, score]));
}

export { snapshotOf } from "./snapshot.js";
