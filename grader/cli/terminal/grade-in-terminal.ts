// The `grade` command's side of a run: progress and remarks on standard error, the result on standard output.
import os from "node:os";
import { findAssignment } from "../../host/load-assignment.js";
import type { Platform } from "../../class/record/hand-in.js";
import type { Download, Shape } from "../../class/downloads/open-download.js";
import { jsonPieces } from "../../util/files/stored-json.js";
import { classTable } from "./class-table.js";
import { changesText, flagsText, skippedText } from "../../class/reports/class-text.js";
import { feedbackText } from "../../model/feedback-text.js";
import { terminalColors } from "../../util/text/colors.js";
import { Progress } from "./progress.js";
import { counted } from "../../util/text/counted.js";
import { asTerminalText, oneLine } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";
import { gradeClass, type GradedClass } from "../../class/grade/grade-class.js";
import type { LazyEngine } from "../../class/grade/lazy-engine.js";
import { classResultOf } from "../../class/grade/write-results.js";

export interface GradeOptions {
  json?: boolean;
  out?: string;
  course?: string;
  jobs?: number;
  part?: string;
  gradebook?: string;
  column?: string;
  replace?: string[];
  add?: string[];
  as?: Shape;
}

const SOURCES: Record<Platform, string> = {
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  blackboard: "a Blackboard download",
  brightspace: "a Brightspace download",
  gradescope: "a Gradescope export",
  folder: "one folder, zip or file for each student",
};
/** When the results folder has the whole list. */
const MOST_SKIPPED_SHOWN = 8;

export async function gradeInTerminal(
  name: string,
  input: string,
  options: GradeOptions,
  engine: LazyEngine,
): Promise<{ gradedAll: boolean }> {
  const { json, out, course, gradebook, as, jobs = os.availableParallelism(), ...rest } = options;
  if (gradebook !== undefined && out === undefined) {
    throw new UserError("The filled-in gradebook goes into the results folder. Add --out and a folder.");
  }
  const assignment = findAssignment(name);
  const request = {
    ...rest,
    assignment,
    input,
    jobs,
    shape: as,
    outFolder: out,
    courseFile: course,
    gradebookFile: gradebook,
  };
  let progress: Progress | undefined;
  const stop = async (): Promise<void> => {
    progress?.stop();
    await engine.close();
  };
  const graded = await gradeClass(request, engine.examine, {
    started(download, announcements) {
      for (const line of [...announcements, openingLine(download, input)]) console.error(oneLine(line));
      progress = new Progress(download.handIns.length, process.stderr);
    },
    examined: () => progress?.advance(),
    examinedAll: stop,
  }).finally(stop);

  const remarks = remarksOn(graded, out).filter(Boolean);
  if (json) {
    await printInPieces(jsonPieces(classResultOf(graded)));
    for (const remark of remarks) console.error(remark);
  } else {
    console.log(["", outcomeText(graded), ...remarks].join("\n\n").slice(1));
  }
  return { gradedAll: graded.submissions.every(({ status }) => status !== "error") };
}

function openingLine({ wholeClass, platform, handIns }: Download, input: string): string {
  return wholeClass
    ? `Grading ${counted(handIns.length, "submission")} from ${input} (${SOURCES[platform]}).`
    : `Grading ${input} as one submission.`;
}

function outcomeText({ wholeClass, submissions }: GradedClass): string {
  const paint = terminalColors();
  if (wholeClass) return classTable(submissions, paint, (process.stdout.isTTY && process.stdout.columns) || Infinity);
  return submissions.map((submission) => feedbackText(submission, paint)).join("\n\n");
}

function remarksOn({ wholeClass, submissions, record, changes, warnings }: GradedClass, out?: string): string[] {
  const nextStep =
    out === undefined
      ? wholeClass && "Nothing was saved. Add --out FOLDER for feedback, a gradebook and a report."
      : `The results are in ${oneLine(out)}.`;
  return [
    skippedText(record.skipped, out === undefined ? Infinity : MOST_SKIPPED_SHOWN),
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
