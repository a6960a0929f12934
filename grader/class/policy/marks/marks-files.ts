import { MARKED_VERSIONS_FILE, MARKS_FOLDER } from "../../record/folder-layout.js";
import type { Policy } from "../policy.js";
import type { StudentResult } from "../student-result.js";
import type { OutputFile } from "../../record/output-file.js";
import { BYTE_ORDER_MARK, csvText } from "../sheets/write-sheet.js";
import type { AssignedMarks } from "./assign-marks.js";
import { markedVersionsText } from "./marked-versions.js";
import { COMMENT, DAYS_LATE, OVERRIDE, VERSION } from "./read-marks.js";

/**
 * A blank marks sheet, and the versions that marks were given for. A sheet that someone has written in is never written
 * again, so new and changed submissions then go into a further sheet.
 */
export function marksFiles(
  policy: Policy,
  { listed, sheetNames, markedVersions }: AssignedMarks,
  results: StudentResult[],
): OutputFile[] {
  const { criteria } = policy.rubric;
  const files: OutputFile[] = [{ path: MARKED_VERSIONS_FILE, contents: markedVersionsText(markedVersions) }];

  let number = 1;
  while (sheetNames.some((name) => name.toLowerCase() === sheetName(number))) number += 1;
  const students = results.filter((result) => number === 1 || !listed.has(result.id));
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
