import type { StudentResult } from "../../class/policy/student-result.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { readResults } from "../../class/store/results-folder.js";
import { BYTE_ORDER_MARK, csvText } from "../../class/policy/sheets/write-sheet.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { joinTerm, type FolderResults } from "../../class/gradebook/join-term.js";

/** Joins results folders into one CSV, in a file or else on standard output. */
export function writeTermGradebook(folders: string[], file: string | undefined): void {
  const { table, warnings } = joinTerm(folders.map(resultsIn));
  if (file === undefined) {
    const printable = table.map((row) => row.map((cell) => (typeof cell === "string" ? asTerminalText(cell) : cell)));
    process.stdout.write(csvText(printable));
  } else {
    writeIfChanged(file, BYTE_ORDER_MARK + csvText(table));
    console.error(`Wrote ${asTerminalText(file)}.`);
  }
  for (const warning of warnings) console.error(asTerminalText(warning));
}

function resultsIn(folder: string): FolderResults {
  const { result, record } = readResults(folder);
  const { assignment, part, platform } = record;
  return { folder, assignment, part, platform, results: result.submissions as StudentResult[] };
}
