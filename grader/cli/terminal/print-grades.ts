import { changesText, flagsText, skippedText } from "../../class/reports/class-text.js";
import { feedbackText } from "../../model/feedback-text.js";
import type { Grades } from "../../node/index.js";
import { jsonPieces } from "../../util/files/stored-json.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { asTerminalText, oneLine } from "../../util/text/terminal-text.js";
import { classTable } from "./class-table.js";

/** When the results folder has the whole list. */
const MOST_SKIPPED_SHOWN = 8;

export async function printGrades(grades: Grades, { json, out }: { json?: boolean; out?: string }): Promise<void> {
  const remarks = remarksOn(grades, out).filter(Boolean);
  if (!json) return console.log(["", outcomeText(grades), ...remarks].join("\n\n").slice(1));
  const { formatVersion, assignment, submissions } = grades;
  await printInPieces(jsonPieces({ formatVersion, assignment, submissions }));
  for (const remark of remarks) console.error(remark);
}

function outcomeText({ wholeClass, submissions }: Grades): string {
  const paint = terminalColors();
  if (wholeClass) return classTable(submissions, paint, (process.stdout.isTTY && process.stdout.columns) || Infinity);
  return submissions.map((submission) => feedbackText(submission, paint)).join("\n\n");
}

function remarksOn(grades: Grades, out?: string): string[] {
  const { wholeClass, submissions, skipped, changes, warnings, importSteps } = grades;
  const steps = importSteps.map((step, index) => `\n  ${index + 1}. ${oneLine(step)}`).join("");
  const nextStep =
    out === undefined
      ? wholeClass && "Nothing was saved. Add --out FOLDER for feedback, a gradebook and a report."
      : `The results are in ${oneLine(out)}.${steps && ` To hand them back:${steps}`}`;
  return [
    skippedText(skipped, out === undefined ? Infinity : MOST_SKIPPED_SHOWN),
    flagsText(submissions),
    changes ? changesText(changes) : "",
    ...warnings.map((warning) => `Warning: ${asTerminalText(warning)}`),
    nextStep || "",
  ];
}

/** Waits for each piece to be taken, so that a slow reader does not make the whole result pile up in memory. */
async function printInPieces(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    const failure = await new Promise((resolve) => process.stdout.write(piece, resolve));
    if (failure) return;
  }
}
