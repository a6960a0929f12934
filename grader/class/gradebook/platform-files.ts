import type { Policy } from "../policy/policy.js";
import type { StudentResult } from "../policy/student-result.js";
import { platformOfClass, type HandIn } from "../record/hand-in.js";
import type { OutputFile } from "../record/output-file.js";
import { feedbackNamesOf, type FeedbackNames } from "./feedback-names.js";
import { fillExport } from "./fill-export.js";
import { importFile } from "./import-file.js";
import { importSteps } from "./import-steps.js";

export interface PlatformFiles {
  files: OutputFile[];
  warnings: string[];
  feedbackNames: FeedbackNames;
  importSteps: string[];
}

/** The scores to import, the names that the feedback zip is to have, and what to do with the two. */
export function platformFiles(
  outFolder: string,
  policy: Policy,
  handIns: HandIn[],
  results: StudentResult[],
): PlatformFiles {
  const { platformExport } = policy;
  const platform = platformOfClass(handIns);
  const scores = platformExport
    ? fillExport(platformExport, results, platform)
    : importFile(policy, platform, handIns, results);
  const { feedbackNames, warnings } = feedbackNamesOf(handIns, results, platformExport);
  return {
    files: scores.file ? [scores.file] : [],
    warnings: [...scores.warnings, ...warnings],
    feedbackNames,
    importSteps: importSteps(outFolder, scores.file, feedbackNames.size > 0 ? platform : undefined),
  };
}
