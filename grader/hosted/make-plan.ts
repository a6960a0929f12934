import { settingsFor } from "../class/policy/course/course.js";
import { deadlineFor } from "../class/policy/lateness/deadlines.js";
import { scaleNotice } from "../class/policy/course/pricing.js";
import { checkNamedChecks, rubricFor } from "../class/policy/course/rubric.js";
import { solutionsFor } from "../class/policy/course/student-tests.js";
import { zoneCalled } from "../class/policy/lateness/times.js";
import { examineStarter } from "../host/create-engine.js";
import { jsonBytes, within, type FileTree } from "../util/files/file-tree.js";
import { UserError } from "../util/user-error.js";
import type { ExportRequest } from "./export-request.js";
import { gradingFiles } from "./grading-files.js";
import { PLAN_FILE, PLAN_FORMAT_VERSION, type Plan } from "./plan.js";

export interface PlannedGrading {
  plan: Plan;
  /** The plan and the assignment that it names. Students must not get these. */
  files: FileTree;
  warnings: string[];
}

export async function makePlan(request: ExportRequest): Promise<PlannedGrading> {
  const { assignment, course, part } = request;
  const rubric = rubricFor(course, assignment, part);
  const { hiddenChecks, late } = settingsFor(course, assignment);
  const due = deadlineFor(course, assignment, part)?.due;
  const plan: Plan = {
    formatVersion: PLAN_FORMAT_VERSION,
    assignment: `assignments/${assignment.id}`,
    part,
    seed: course.seed,
    rubric,
    solutions: solutionsFor(course, assignment, rubric),
    hiddenChecks,
    late,
    timeZone: due?.zoneName ?? (course.timeZone && zoneCalled(course.timeZone)),
    due: due?.toISO() ?? undefined,
  };
  const files = new Map([[PLAN_FILE, jsonBytes(plan)], ...within(plan.assignment, gradingFiles(assignment))]);
  const notices = rubric.scale ? [scaleNotice(rubric.scale)] : [];
  return { plan, files, warnings: [...notices, ...(await checkOnStarter(request, plan))] };
}

/** A suite that does not load, or a misspelt voided check, is better found now than by the first student. */
async function checkOnStarter(
  { assignment, course }: ExportRequest,
  { seed, part, rubric, solutions }: Plan,
): Promise<string[]> {
  const { id } = assignment;
  const { status, notes, verdicts } = await examineStarter({
    assignment,
    scope: "all",
    seed,
    part,
    extraLint: rubric.extraLint,
    solutions,
  });
  if (status !== "error") return checkNamedChecks(course, assignment, verdicts, part);
  throw new UserError(`The checks of ${id} do not run on its starter. Run \`verify\` on it.\n${notes.join("\n")}`);
}
