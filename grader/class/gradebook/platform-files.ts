import type { Policy } from "../policy/policy.js";
import type { StudentResult } from "../policy/student-result.js";
import { platformOfClass, type HandIn } from "../record/hand-in.js";
import type { Output } from "../record/output-file.js";
import { namesFromDownload, namesFromWorksheet, type FeedbackNames } from "./feedback-names.js";
import { fillExport } from "./fill-export.js";
import { importFile } from "./import-file.js";
import { withUsableIds } from "./moodle-ids.js";

/** The scores to import, and the names that the feedback zip is to have. */
export function platformFiles(
  policy: Policy,
  handIns: HandIn[],
  results: StudentResult[],
): Output & { feedbackNames: FeedbackNames } {
  const { platformExport } = policy;
  const platform = platformOfClass(handIns);
  if (platform === "moodle" && platformExport?.platform === "moodle") {
    const feedbackNames = namesFromWorksheet(platformExport.studentsOfRows(results), handIns);
    return { ...fillExport(platformExport, results, platform), feedbackNames };
  }
  const { usable, warnings } = withUsableIds(policy, handIns, results);
  const scores = platformExport
    ? fillExport(platformExport, results, platform)
    : importFile(policy, platform, usable, results);
  return { files: scores.files, warnings: [...warnings, ...scores.warnings], feedbackNames: namesFromDownload(usable) };
}
