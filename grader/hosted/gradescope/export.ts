import path from "node:path";
import { zipSync, type Zippable } from "fflate";
import { settingsFor } from "../../class/policy/course/course.js";
import { deadlineFor } from "../../class/policy/lateness/deadlines.js";
import { describeLateRule } from "../../class/policy/lateness/late-penalty.js";
import { within } from "../../util/files/file-tree.js";
import { isFolder, writeExportFile } from "../destination.js";
import type { ExportRequest } from "../export-request.js";
import { graderPackage, PACKAGE_FOLDER } from "../grader-package.js";
import { makePlan } from "../make-plan.js";
import { nodeForExport } from "../node-version.js";
import { PLAN_FILE, pointsOf, type Plan } from "../plan.js";
import { RUN_SCRIPT, setupScript } from "./scripts.js";

/** A zip keeps a file's mode in the upper half of its attributes, if it says that Unix made it. */
const UNIX = 3;
const withMode = (mode: number): { os: number; attrs: number } => ({ os: UNIX, attrs: (0o100000 | mode) * 2 ** 16 });

export async function exportForGradescope(request: ExportRequest): Promise<string[]> {
  const { assignment, out } = request;
  const { plan, files, warnings } = await makePlan(request);
  const entries: Zippable = {
    "setup.sh": [Buffer.from(setupScript(nodeForExport())), withMode(0o755)],
    run_autograder: [Buffer.from(RUN_SCRIPT), withMode(0o755)],
    ...Object.fromEntries([...files, ...within(PACKAGE_FOLDER, graderPackage())]),
  };
  const zipFile = isFolder(out) || /[\\/]$/.test(out) ? path.join(out, `${assignment.id}-gradescope.zip`) : out;
  // A zip's names are not compressed, so an earlier export has the plan's name among its bytes.
  writeExportFile(zipFile, zipSync(entries, withMode(0o644)), (earlier) => earlier.includes(PLAN_FILE));
  return [
    `Made ${zipFile}. It holds the hidden checks, so keep it from students.`,
    `Upload it under Configure Autograder, in a programming assignment with ${pointsOf(plan.rubric, "checks")} autograder points.`,
    ...remainingSteps(request, plan),
    ...warnings,
  ];
}

function remainingSteps({ course, assignment, part }: ExportRequest, { rubric, late }: Plan): string[] {
  const { extensions, submitted, groups, excused } = settingsFor(course, assignment);
  const deadline = deadlineFor(course, assignment, part);
  const manual = rubric.criteria.filter(({ manual }) => manual).map(({ id, points }) => `${id} (${points} points)`);
  const aboutStudents = Object.entries({
    extensions: { ...course.extensions, ...extensions },
    submitted,
    groups,
    excused,
  })
    .filter(([, value]) => Object.keys(value ?? {}).length > 0)
    .map(([setting]) => `"${setting}"`);
  return [
    manual.length > 0 && `Turn on manual grading for ${manual.join(", ")}.`,
    deadline && `Set its due date to ${deadline.text}. Lateness is counted from Gradescope's date.`,
    late && `Allow late submissions there. ${describeLateRule(late)}`,
    Boolean(course.graceDays) && "Warning: Gradescope grades each assignment alone, so it spends no grace days.",
    aboutStudents.length > 0 &&
      `Warning: the zip names no student, so it leaves out the course's ${aboutStudents.join(" and ")}. Enter that in Gradescope.`,
  ].filter((line) => typeof line === "string");
}
