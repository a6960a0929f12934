import type { SubmissionResult } from "../model/result.js";
import { redactForStudent, searchScopeFor } from "../class/policy/course/redact.js";
import { scoreByRubric } from "../model/scoring/rubric.js";
import { readContents } from "../class/downloads/read-submission.js";
import { loadAssignment } from "../host/load-assignment.js";
import { createEngine } from "../host/create-engine.js";
import type { Examination, Job } from "../model/job.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import type { Plan } from "./plan.js";

/**
 * Grades the submission in a folder as `grade` does, once for each scope, and gives the results as its student may see
 * them. It throws if the grader fails or meets a time limit, because a platform takes any score as final.
 */
export async function gradeByPlan(plan: Plan, folder: string, scopes: Job["scope"][]): Promise<SubmissionResult[]> {
  const { assignment, seed, part, rubric, solutions, hiddenChecks } = plan;
  const { files, notes, refusal } = await readContents(folder);
  const leftOut = refusal === undefined ? notes : [refusal];
  const job = { assignment: loadAssignment(assignment), files, seed, part, extraLint: rubric.extraLint };
  const engine = createEngine({ jobs: 1 });
  const examine = (scope: Job["scope"]): Promise<Examination> =>
    engine.examineAndLocate(
      { ...job, scope, ...(scope === "all" && { solutions }) },
      scope === "all" ? searchScopeFor(hiddenChecks) : scope,
    );
  const examinations = await Promise.all(scopes.map(examine)).finally(() => engine.close());
  const failure = examinations.find(({ status, doubts }) => status === "error" || doubts);
  if (failure) throw new Error((failure.doubts ?? failure.notes).join("\n"));
  // Both platforms show standard output to staff only.
  for (const flag of new Set(examinations.flatMap(({ flags }) => flags))) console.log(asTerminalText(`Flag: ${flag}`));
  return examinations.map((examination) => {
    const result = scoreByRubric("submission", { ...examination, notes: [...leftOut, ...examination.notes] }, rubric);
    return redactForStudent(result, hiddenChecks);
  });
}
