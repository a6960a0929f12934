// What the instructor has to do on the platform, with the files of one run.
import path from "node:path";
import type { LearningPlatform } from "../policy/exports/score-column.js";
import { feedbackZipOf } from "../record/folder-layout.js";
import type { Platform } from "../record/hand-in.js";
import type { ScoreFile } from "./score-file.js";

const UPLOAD_SCORES: Record<LearningPlatform, (file: string) => string[]> = {
  canvas: (file) => [
    `In Canvas's Grades, choose Import and upload ${file}. A late policy of Canvas's own is applied on top.`,
  ],
  moodle: (file) => [
    `In the Moodle assignment's settings, under "Feedback types", tick "Offline grading worksheet" and "Feedback files".`,
    `Among its submissions, choose "Upload grading worksheet" and give it ${file}. Tick "Allow updating records that ` +
      `have been modified more recently in Moodle", or Moodle skips whoever already has a grade or feedback.`,
  ],
  blackboard: (file) => [`In Blackboard's Grade Center, choose Work Offline, then Upload, and give it ${file}.`],
  brightspace: (file) => [`In Brightspace's Grades, choose Import and upload ${file}.`],
};

/** `zipFor` is the platform that has a feedback zip, if one does. */
export function importSteps(outFolder: string, scores: ScoreFile | undefined, zipFor?: Platform): string[] {
  const steps = scores?.hasScores ? scoreSteps(scores, path.join(outFolder, scores.path)) : [];
  if (zipFor === undefined) return steps;
  const zip = path.join(outFolder, feedbackZipOf(zipFor));
  return [
    ...steps,
    zipFor === "canvas"
      ? `On the Canvas assignment's page, choose "Re-Upload Submissions" and give it ${zip}.`
      : `Choose Moodle's "Upload multiple feedback files in a zip" and give it ${zip}. Check the names in its preview.`,
  ];
}

function scoreSteps({ platform, assumedMaximum, replacesUnseen }: ScoreFile, file: string): string[] {
  const ownExport = platform === "moodle" ? "its grading worksheet" : "an export that states it";
  const maximum =
    `The assignment's maximum on the platform must be ${assumedMaximum} points, because an import is not scaled. ` +
    `For another maximum, grade again with ${ownExport} as --gradebook FILE.`;
  return [
    ...(assumedMaximum === undefined ? [] : [maximum]),
    ...UPLOAD_SCORES[platform](file),
    `Read the preview before you confirm.${replacesUnseen ? ` The import replaces ${replacesUnseen} that were entered by hand.` : ""}`,
  ];
}
