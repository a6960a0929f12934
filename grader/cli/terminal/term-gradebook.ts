import fs from "node:fs";
import type { StudentResult } from "../../class/policy/student-result.js";
import { hasWeights } from "../../class/term/standing.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { readFolderInfo, readResults } from "../../class/store/results-folder.js";
import { BYTE_ORDER_MARK, csvText } from "../../class/policy/sheets/write-sheet.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { summaryOf, type FolderSummary } from "../../class/term/folder-summary.js";
import { joinTerm } from "../../class/term/join-term.js";
import type { Course } from "../../class/policy/course/course.js";
import { loadCourse } from "../../class/policy/course/load.js";
import { recallPath } from "../../class/store/remembered.js";

/** Joins results folders into one CSV, in a file or else on standard output. */
export function writeTermGradebook(folders: string[], file: string | undefined): void {
  const { table, warnings } = joinTerm(folders.map(resultsIn), courseWithTermPolicy(folders));
  if (file === undefined) {
    const printable = table.map((row) => row.map((cell) => (typeof cell === "string" ? asTerminalText(cell) : cell)));
    process.stdout.write(csvText(printable));
  } else {
    writeIfChanged(file, BYTE_ORDER_MARK + csvText(table));
    console.error(`Wrote ${asTerminalText(file)}.`);
  }
  for (const warning of warnings) console.error(asTerminalText(warning));
}

function resultsIn(folder: string): FolderSummary {
  const { result, record } = readResults(folder);
  const { assignment, part, platform } = record;
  return summaryOf({ folder, assignment, part, platform, results: result.submissions as StudentResult[] });
}

/** The course file that the folders remember, if there is just one and it says how to add up a term. */
function courseWithTermPolicy(folders: string[]): Course | undefined {
  const files = folders.flatMap((folder) => {
    const { course } = readFolderInfo(folder)?.remembered ?? {};
    return course ? recallPath(folder, course) : [];
  });
  if (new Set(files).size !== 1 || !fs.existsSync(files[0])) return undefined;
  const course = loadCourse(files[0]);
  return hasWeights(course) || course.dropLowest || course.graceDays ? course : undefined;
}
