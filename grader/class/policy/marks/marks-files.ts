import type { Policy } from "../policy.js";
import type { StudentResult } from "../student-result.js";
import type { OutputFile } from "../../record/output-file.js";
import { BYTE_ORDER_MARK, csvText } from "../sheets/write-sheet.js";
import { assignMarks } from "./assign-marks.js";
import { MARKS_MEMORY_FILE, marksMemoryText } from "./marks-memory.js";
import { COMMENT, DAYS_LATE, MARKS_FOLDER, OVERRIDE, readMarksSheets, VERSION } from "./read-marks.js";

/**
 * A blank marks sheet, and the memory of marks. A sheet that someone has written in is never written again, so new and
 * changed submissions then go into a further sheet.
 */
export function marksFiles(policy: Policy, outFolder: string, results: StudentResult[]): OutputFile[] {
  const { criteria } = policy.rubric;
  // They are read again because a marker may have saved one while the class was being graded.
  const sheets = readMarksSheets(outFolder, criteria);
  const inUse = sheets.filter(({ isUntouched }) => !isUntouched);
  const { listed, memory } = assignMarks(inUse, results, ({ version }) => version, policy.marksMemory);
  const files: OutputFile[] = [{ path: MARKS_MEMORY_FILE, contents: marksMemoryText(memory) }];

  let number = 1;
  while (inUse.some(({ fileName }) => fileName.toLowerCase() === sheetName(number))) number += 1;
  const students = results.filter((result) => number === 1 || !listed.has(result));
  if (students.length === 0) return files;

  const manual = criteria.filter((each) => each.manual).map(({ id, points }) => `${id} (out of ${points})`);
  const blanks = [...manual, OVERRIDE, ...(policy.settings.late ? [DAYS_LATE] : []), COMMENT];
  const rows = students.map(({ id, name, version }) => [id, name, ...blanks.map(() => ""), version]);
  const contents = BYTE_ORDER_MARK + csvText([["id", "name", ...blanks, VERSION], ...rows]);
  return [...files, { path: `${MARKS_FOLDER}/${sheetName(number)}`, contents }];
}

function sheetName(number: number): string {
  return number === 1 ? "marks.csv" : `marks-${number}.csv`;
}
