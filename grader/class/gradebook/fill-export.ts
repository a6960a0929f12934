import path from "node:path";
import { listStudents } from "../policy/students/identity.js";
import type { StudentResult } from "../policy/student-result.js";
import type { Platform } from "../record/hand-in.js";
import { IMPORT_FOLDER } from "../record/folder-layout.js";
import type { Output } from "../record/output-file.js";
import { fillColumn } from "../policy/sheets/fill-column.js";
import type { SheetRow } from "../policy/sheets/read-sheet.js";
import { cappedWarnings, isImportable, leftOutWarnings, scaledScore } from "./importable.js";
import type { PlatformExport } from "../policy/exports/platform-export.js";

const EXCUSED = /^(ex|excused|exempt)$/i;

/** A copy of the instructor's export with one column filled in. */
export function fillExport(platformExport: PlatformExport, results: StudentResult[], downloadedFrom: Platform): Output {
  const { platform, sheet, column } = platformExport;
  const file = `${IMPORT_FOLDER}/${platform}${path.extname(sheet.file).toLowerCase() || ".csv"}`;
  const students = platformExport.studentsOfRows(results, downloadedFrom);
  const values = new Map<SheetRow, string>();
  const excused: StudentResult[] = [];
  for (const [{ row }, result] of students) {
    if (!isImportable(result)) continue;
    if (EXCUSED.test(row.values[column.index])) {
      excused.push(result);
      continue;
    }
    const outOf = column.outOf ?? result.maxScore;
    const score = Math.min(scaledScore(result, outOf), platform === "moodle" ? outOf : Infinity);
    values.set(row, String(score).replace(".", column.decimalMark));
  }

  const graded = results.filter(isImportable);
  const found = new Set(students.values());
  const lost = graded.filter((result) => !found.has(result));
  const heading = sheet.headings[column.index];
  const maxScore = results.at(0)?.maxScore;
  const warnings = [
    column.outOf !== undefined &&
      column.outOf !== maxScore &&
      `"${heading}" is out of ${column.outOf}, not ${maxScore}, so the scores in ${file} are scaled to fit.`,
    lost.length > 0 &&
      `No one row of ${sheet.file} matches ${listStudents(lost)}. Enter those scores on the platform yourself.`,
    excused.length > 0 && `Excused on the platform, and left so: ${listStudents(excused)}.`,
    ...(platform === "moodle" ? cappedWarnings(graded) : []),
    ...leftOutWarnings(results, file),
  ].filter((warning) => warning !== false);
  return { files: [{ path: file, contents: fillColumn(sheet, column.index, values) }], warnings };
}
