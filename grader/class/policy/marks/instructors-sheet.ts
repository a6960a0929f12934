// The marks sheet that the course file names as the instructor's.
import fs from "node:fs";
import path from "node:path";
import { MARKS_FOLDER } from "../../record/folder-layout.js";
import type { OutputFile } from "../../record/output-file.js";
import { besideCourse } from "../course/course.js";
import type { Policy } from "../policy.js";
import { BYTE_ORDER_MARK, csvText } from "../sheets/write-sheet.js";
import { sheetsIn } from "./marks-folder.js";
import { ADJUSTMENT, COMMENT, OVERRIDE, REASON, type MarksSheet } from "./read-marks.js";

export function withInstructorsRank(sheets: MarksSheet[], policy: Policy): MarksSheet[] {
  const name = instructorsSheetName(policy);
  return sheets.map((sheet) =>
    name !== undefined && stemOf(sheet.fileName) === stemOf(name)
      ? { ...sheet, rows: sheet.rows.map((row) => ({ ...row, isInstructors: true })) }
      : sheet,
  );
}

/** The sheet with only its headings, until there is one. */
export function blankInstructorsSheet(policy: Policy): OutputFile[] {
  const name = instructorsSheetName(policy);
  if (!name?.endsWith(".csv") || [...sheetsIn(policy.outFolder).keys()].some((one) => stemOf(one) === stemOf(name)))
    return [];
  const manual = policy.rubric.criteria.filter((each) => each.manual).map(({ id }) => id);
  const headings = new Set(["id", ...manual, ADJUSTMENT, REASON, OVERRIDE, COMMENT]);
  return [{ path: `${MARKS_FOLDER}/${name}`, contents: BYTE_ORDER_MARK + csvText([[...headings]]) }];
}

/** Its name within the marks folder. A sheet of that name beside the course file would be passed over in silence. */
function instructorsSheetName({ settings, course, outFolder }: Policy): string | undefined {
  const { instructorMarks: written, errorAt } = settings;
  if (written === undefined || outFolder === undefined) return undefined;
  const [folder, file] = [path.join(outFolder, MARKS_FOLDER), besideCourse(course, written)];
  if (path.relative(folder, path.dirname(file)) === "" || !fs.existsSync(file)) return path.basename(file);
  throw errorAt(["instructorMarks"], `Marks are read only from a results folder. Move ${written} into ${folder}.`);
}

/** It is still the instructor's once it has been saved as a workbook. */
function stemOf(fileName: string): string {
  return fileName
    .normalize("NFC")
    .toLowerCase()
    .replace(/\.(csv|tsv|txt|xlsx)$/, "");
}
