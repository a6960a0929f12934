import type { PlatformExport } from "../policy/exports/platform-export.js";
import { isGrade } from "../policy/exports/score-column.js";
import { cellNumber } from "../policy/sheets/cell-text.js";
import { fillCells, type NewCells } from "../policy/sheets/fill-cells.js";
import { markersComments, type StudentResult } from "../policy/student-result.js";
import { describeStudent, listStudents } from "../policy/students/identity.js";
import { IMPORT_FOLDER } from "../record/folder-layout.js";
import type { Platform } from "../record/hand-in.js";
import { cappedWarnings, isImportable, leftOutWarnings, scaledScore } from "./importable.js";
import { commentsCell } from "./moodle-comments.js";
import type { ScoreFile, ScoresToImport } from "./score-file.js";

/** A copy of the instructor's export with the scores filled in, and on Moodle the markers' comments. */
export function fillExport(own: PlatformExport, results: StudentResult[], downloadedFrom: Platform): ScoresToImport {
  const { platform, sheet, column, commentsColumn } = own;
  const path = `${IMPORT_FOLDER}/${platform}${sheet.extension}`;
  const heading = sheet.headings[column.index];
  const maxScore = results.at(0)?.maxScore;
  const fileWith = (cells: NewCells): ScoreFile => ({
    path,
    contents: fillCells(sheet, cells),
    platform,
    hasScores: cells.size > 0,
    assumedMaximum: column.outOf === undefined ? maxScore : undefined,
  });
  if (column.word !== undefined) {
    const warning =
      `"${heading}" in ${sheet.file} holds words ("${column.word}"), not points, so no score was put into ${path}. ` +
      "Have the platform show that assignment's grades as points, and export again.";
    return { file: fileWith(new Map()), warnings: [warning] };
  }

  const students = own.studentsOfRows(results, downloadedFrom);
  const cells: NewCells = new Map();
  const replaced: string[] = [];
  for (const [{ row }, result] of students) {
    if (!isImportable(result)) continue;
    const outOf = column.outOf ?? result.maxScore;
    const score = Math.min(scaledScore(result, outOf), platform === "moodle" ? outOf : Infinity);
    const present = row.values[column.index];
    if (isGrade(present) && cellNumber(present, outOf) !== score) {
      const who = platform === "moodle" && result.name !== undefined ? `${row.values[0]}, ` : "";
      replaced.push(`\n  ${who}${describeStudent(result)}: ${present} → ${score}`);
    }
    const values = new Map([[column.index, String(score).replace(".", column.decimalMark)]]);
    const comments = markersComments(result);
    if (commentsColumn !== undefined && comments.length > 0) {
      values.set(commentsColumn, commentsCell(comments, row.values[commentsColumn]));
    }
    cells.set(row, values);
  }

  const graded = results.filter(isImportable);
  const found = new Set(students.values());
  const lost = graded.filter((result) => !found.has(result));
  const warnings = [
    column.outOf !== undefined &&
      column.outOf !== maxScore &&
      `"${heading}" is out of ${column.outOf}, not ${maxScore}, so the scores in ${path} are scaled to fit.`,
    replaced.length > 0 &&
      `${path} replaces these grades, which are already in "${heading}". To keep one that someone changed by hand, ` +
        `enter it as an override (out of ${maxScore}) in a marks sheet, and grade again.${replaced.join("")}`,
    lost.length > 0 &&
      `No single row of ${sheet.file} matches ${listStudents(lost)}. Enter those scores on the platform yourself.`,
    platform === "moodle" &&
      commentsColumn === undefined &&
      graded.flatMap(markersComments).length > 0 &&
      `${sheet.file} has no column for feedback comments, so markers' comments are only on the feedback pages.`,
    ...(platform === "moodle" ? cappedWarnings(graded) : []),
    ...leftOutWarnings(results, path),
  ].filter((warning) => warning !== false);
  return { file: fileWith(cells), warnings };
}
