import path from "node:path";
import { REPORT_FILE } from "../../class/record/folder-layout.js";
import { changesText, flagsText, skippedText } from "../../class/reports/class-text.js";
import { feedbackText } from "../../model/feedback-text.js";
import type { Grades } from "../../node/index.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { oneLine } from "../../util/text/terminal-text.js";
import { classTable } from "./class-table.js";
import { printJson } from "./print-json.js";
import { importStepsText, warningText } from "./remarks.js";

/** When the results folder has the whole list. */
const MOST_SKIPPED_SHOWN = 8;

export async function printGrades(grades: Grades, { json, out }: { json?: boolean; out?: string }): Promise<void> {
  const remarks = remarksOn(grades, out).filter(Boolean);
  if (!json) return console.log(["", outcomeText(grades), ...remarks].join("\n\n").slice(1));
  const { formatVersion, assignment, submissions } = grades;
  await printJson({ formatVersion, assignment, submissions });
  for (const remark of remarks) console.error(remark);
}

function outcomeText({ wholeClass, submissions }: Grades): string {
  const paint = terminalColors();
  if (wholeClass) return classTable(submissions, paint, (process.stdout.isTTY && process.stdout.columns) || Infinity);
  return submissions.map((submission) => feedbackText(submission, paint)).join("\n\n");
}

function remarksOn(grades: Grades, out?: string): string[] {
  const { wholeClass, submissions, skipped, changes, warnings, importSteps } = grades;
  const whereSaved =
    out === undefined
      ? wholeClass && "Nothing was saved. Add --out FOLDER for feedback, a gradebook and a report."
      : oneLine(`The results are in ${out}. Open ${path.join(out, REPORT_FILE)} first.`);
  return [
    skippedText(skipped, out === undefined ? Infinity : MOST_SKIPPED_SHOWN),
    flagsText(submissions),
    changes ? changesText(changes) : "",
    ...warnings.map(warningText),
    whereSaved || "",
    importStepsText(importSteps),
  ];
}
