// The `grade` command's side of a run: progress and remarks on standard error, the result on standard output.
import fs from "node:fs";
import path from "node:path";
import { RESULTS_MARKER } from "../../class/record/folder-layout.js";
import type { Platform } from "../../class/record/hand-in.js";
import { grade, regrade, type GradeOptions, type Grades, type GradingStart } from "../../node/index.js";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";
import { Progress } from "./progress.js";

export type GradeFlags = GradeOptions & { json?: boolean };

const USAGE =
  "Name an assignment and the path to grade, or else a results folder to grade again:\n" +
  "  rollcall grade ASSIGNMENT DOWNLOAD --out results\n  rollcall grade results";

const DOWNLOAD_KINDS: Record<Platform, string> = {
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  blackboard: "a Blackboard download",
  brightspace: "a Brightspace download",
  gradescope: "a Gradescope export",
  folder: "one folder, zip or file for each student",
};

/** Returns whether the grader gave every submission a score. */
export async function gradeInTerminal(
  name: string | undefined,
  input: string | undefined,
  { json, ...given }: GradeFlags,
): Promise<boolean> {
  // A results folder may stand alone, in place of the assignment.
  const isAlone = input === undefined && given.out === undefined;
  if (isAlone && !(name !== undefined && fs.existsSync(path.join(name, RESULTS_MARKER)))) throw new UserError(USAGE);
  const options = isAlone ? { ...given, out: name } : given;
  const run = (all: GradeOptions): Promise<Grades> =>
    name === undefined || isAlone ? regrade(options.out!, all) : grade(name, input, all);
  let progress: Progress | undefined;
  let scores: Grades | undefined;
  // A class's table has no lines in it, so it need not wait for the search.
  const isTable = ({ wholeClass }: Grades): boolean => wholeClass && !json;
  async function print(grades: Grades): Promise<void> {
    // Not imported at the top, where it would hold up the engine's start.
    const { printGrades } = await import("./print-grades.js");
    await printGrades(grades, { json, out: options.out });
  }

  const grades = await run({
    ...options,
    onWait: (message) => console.error(oneLine(message)),
    onStart(start) {
      for (const line of [...start.announcements, openingLine(start)]) console.error(oneLine(line));
      progress = new Progress(start.total, process.stderr);
    },
    onProgress: () => progress?.advance(),
    async onScores(scored) {
      scores = scored;
      if (isTable(scored)) await print(scored);
      return !isTable(scored) || options.out !== undefined;
    },
    onSearch(done, total) {
      if (done > 0) return progress?.advance();
      console.error(searchLine(scores!, total));
      progress = new Progress(total, process.stderr, "Searched");
    },
  }).finally(() => progress?.stop());

  if (!isTable(grades)) await print(grades);
  return grades.submissions.every(({ status }) => status !== "error");
}

function openingLine({ wholeClass, platform, total, path: input }: GradingStart): string {
  if (input === undefined) return `Grading the ${counted(total, "submission")} that the results folder keeps.`;
  return wholeClass
    ? `Grading ${counted(total, "submission")} from ${input} (${DOWNLOAD_KINDS[platform]}).`
    : `Grading ${input} as one submission.`;
}

function searchLine({ wholeClass, submissions: [{ score, maxScore }] }: Grades, total: number): string {
  return wholeClass
    ? `Looking for the faulty line in ${counted(total, "submission")}. That changes no score.`
    : `It scores ${score} of ${maxScore}. Looking for the faulty line.`;
}
