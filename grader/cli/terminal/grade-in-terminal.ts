// The `grade` command's side of a run: progress and remarks on standard error, the result on standard output.
import type { Platform } from "../../class/record/hand-in.js";
import { grade, type GradeOptions, type GradingStart } from "../../node/index.js";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";
import { Progress } from "./progress.js";

export type GradeFlags = GradeOptions & { json?: boolean };

const DOWNLOAD_KINDS: Record<Platform, string> = {
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  blackboard: "a Blackboard download",
  brightspace: "a Brightspace download",
  gradescope: "a Gradescope export",
  folder: "one folder, zip or file for each student",
};

/** Returns whether the grader gave every submission a score. */
export async function gradeInTerminal(name: string, input: string, { json, ...options }: GradeFlags): Promise<boolean> {
  let progress: Progress | undefined;
  const grades = await grade(name, input, {
    ...options,
    onStart(start) {
      for (const line of [...start.announcements, openingLine(start, input)]) console.error(oneLine(line));
      progress = new Progress(start.total, process.stderr);
    },
    onProgress: () => progress?.advance(),
  }).finally(() => progress?.stop());

  // Not imported at the top, where it would hold up the engine's start.
  const { printGrades } = await import("./print-grades.js");
  await printGrades(grades, { json, out: options.out });
  return grades.submissions.every(({ status }) => status !== "error");
}

function openingLine({ wholeClass, platform, total }: GradingStart, input: string): string {
  return wholeClass
    ? `Grading ${counted(total, "submission")} from ${input} (${DOWNLOAD_KINDS[platform]}).`
    : `Grading ${input} as one submission.`;
}
