// The `term` command's side of a run: progress on standard error, the term on standard output.
import fs from "node:fs";
import path from "node:path";
import { changesText } from "../../class/reports/class-text.js";
import { REPORT_FILE, SCORE_LOG_FILE } from "../../class/record/folder-layout.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { gradeTerm, type TermGrades, type TermOptions } from "../../node/index.js";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";
import { printJson } from "./print-json.js";
import { Progress } from "./progress.js";
import { warningText } from "./remarks.js";
import { assignmentsTable, studentsTable } from "./term-tables.js";

export type TermFlags = TermOptions & { json?: boolean };

const MOST_CHANGES_SHOWN = 12;

/** Returns whether the grader gave every submission a score. */
export async function termInTerminal(courseFile: string, { json, ...options }: TermFlags): Promise<boolean> {
  if (!fs.statSync(courseFile, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(`There is no file ${courseFile}. Run this where course.yaml is, or name the course file.`);
  }
  let progress: Progress | undefined;
  const graded = await gradeTerm(courseFile, {
    ...options,
    onWait: (message) => console.error(oneLine(message)),
    onStart({ label, total, path: download, announcements }) {
      console.error(
        oneLine(`${label}: grading ${counted(total, "submission")}${download ? ` from ${download}` : ""}.`),
      );
      for (const line of announcements) console.error(`  ${oneLine(line)}`);
      progress = new Progress(total, process.stderr);
    },
    onProgress: () => progress?.advance(),
    onSearch(done, total) {
      if (done > 0) return progress?.advance();
      console.error(`  Looking for the faulty line in ${counted(total, "submission")}.`);
      progress = new Progress(total, process.stderr, "Searched");
    },
  }).finally(() => progress?.stop());

  const { out, runs, toCome, warnings, ...term } = graded;
  const remarks = remarksOn(graded);
  if (json) {
    await printJson(term);
    console.error(remarks.join("\n"));
  } else {
    const paint = terminalColors();
    const gap = runs.every(({ wasUpToDate }) => wasUpToDate) ? "" : "\n";
    console.log(gap + [studentsTable(term, paint), assignmentsTable(graded, paint), ...remarks].join("\n\n"));
  }
  return !term.students.some(({ cells }) => cells.some(({ status, score }) => status === "held" && score === null));
}

function remarksOn({ assignments, students, runs, toCome, warnings, out }: TermGrades): string[] {
  const ofRuns = runs.flatMap(({ changes = [], flagged, warnings: own }, index) => {
    const { label, results } = assignments[index];
    const more = `${path.join(results, SCORE_LOG_FILE)} has them all`;
    const lines = [
      ...(changes.length > 0 ? [changesText(changes, MOST_CHANGES_SHOWN, more)] : []),
      ...(flagged > 0
        ? [`Look at ${counted(flagged, "flagged student")} in ${oneLine(path.join(results, REPORT_FILE))}.`]
        : []),
      ...own.map(warningText),
    ];
    return lines.length > 0 ? `${oneLine(label)}:\n${lines.join("\n").replace(/^/gm, "  ")}` : [];
  });
  const having = (kind: string): number =>
    students.filter(({ concerns }) => concerns.some((one) => one.kind === kind)).length;
  const toImport = assignments.findLast((_, index) => runs[index].importSteps.length > 0);
  const closing = [
    toCome.length > 0 && `Still to come: ${toCome.join(", ")}.`,
    `${counted(students.length, "student")}: ${having("missing")} with missing work, ${having("falling")} with falling scores.`,
    `Open ${path.join(out, "term.html")}. Beside it are term.csv, and each student's own page in the folder students.`,
    toImport && "To hand an assignment's grades back, export the platform's gradebook, and run for example:",
    toImport && `  rollcall grade ${toImport.results} --gradebook export.csv`,
  ];
  return [...ofRuns, ...warnings.map(warningText), closing.flatMap((line) => (line ? oneLine(line) : [])).join("\n")];
}
