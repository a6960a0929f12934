import path from "node:path";
import type { Criterion } from "../../../model/assignment/schema.js";
import { MARKS_FOLDER } from "../../record/folder-layout.js";
import type { Identity } from "../students/identity.js";
import { roundScore } from "../../../model/scoring/rounding.js";
import { cellNumber, headingKey } from "../sheets/cell-text.js";
import { placeIn, readSheets, type Sheet, type SheetKind } from "../sheets/read-sheet.js";
import { countStudentColumns, isAboutNoStudent, namesAStudent, studentReader } from "../sheets/student-columns.js";
import { didYouMean } from "../../../util/text/nearest.js";
import { UserError } from "../../../util/user-error.js";
import { isLog } from "./log/log-files.js";
import { sheetsIn, type SheetStamps } from "./marks-folder.js";
import { isFromNewerRollcall } from "./version.js";

export const OVERRIDE = "override";
export const DAYS_LATE = "days late";
export const ADJUSTMENT = "adjustment";
export const REASON = "reason";
/** With the reason after it, it names an adjustment. Those with different reasons add up. */
export const ADJUSTMENT_FOR = `${ADJUSTMENT} for `;
export const COMMENT = "comment";
export const VERSION = "version";
const MAX_DAYS_LATE = 365;

export interface MarksRow {
  /** The file and line. */
  place: string;
  student: Identity;
  version?: string;
  /** By column: a criterion's id, `OVERRIDE`, `DAYS_LATE`, or `ADJUSTMENT_FOR` and a reason. */
  numbers: Map<string, number>;
  comment?: string;
  isInstructors?: boolean;
}

export interface MarksSheet {
  fileName: string;
  rows: MarksRow[];
  /** Nobody has added anything, so nothing is lost if it is written again. */
  isUntouched: boolean;
  warnings: string[];
}

const MARKS_SHEET: SheetKind = {
  scoreHeadings: countStudentColumns,
  advice: `A marks sheet needs a column headed id. Move any other file out of the ${MARKS_FOLDER} folder.`,
};

/** The sheets in the results' marks folder that someone has written in, and the state of the folder as it was read. */
export async function readMarksSheets(
  outFolder: string | undefined,
  criteria: Criterion[],
): Promise<{ sheets: MarksSheet[]; stamps: SheetStamps }> {
  const stamps = sheetsIn(outFolder);
  const all: MarksSheet[] = [];
  for (const fileName of stamps.keys()) {
    const file = path.join(outFolder!, MARKS_FOLDER, fileName);
    if (isLog(file)) continue;
    const { sheets, unread } = await readSheets(file, MARKS_SHEET);
    all.push(...sheets.map((sheet) => ({ fileName, ...marksIn(sheet, criteria) })));
    const warnings = unread.map((tab) => `${tab} is not read: it is hidden, or has no column headed id.`);
    all.push({ fileName, rows: [], isUntouched: warnings.length === 0, warnings });
  }
  return { sheets: all.filter(({ isUntouched }) => !isUntouched), stamps };
}

function marksIn(sheet: Sheet, criteria: Criterion[]): Omit<MarksSheet, "fileName"> {
  const limits = new Map(criteria.map(({ id, points }) => [id, points]));
  limits.set(OVERRIDE, roundScore(criteria.reduce((total, { points }) => total + points, 0)));
  limits.set(DAYS_LATE, MAX_DAYS_LATE);
  const known = [...limits.keys(), ADJUSTMENT, REASON, COMMENT, VERSION];
  const columns = sheet.headings.map((heading) => columnCalled(heading, known));
  const repeated = columns.find((column, at) => column && columns.indexOf(column) < at);
  if (repeated)
    throw new UserError(`${sheet.file} has two columns for "${repeated}". Give each marker their own sheet.`);

  const studentIn = studentReader(sheet.headings.map((heading, at) => (columns[at] ? "" : heading)));
  const body = sheet.rows.filter(({ values }) => !isAboutNoStudent(values));
  const rows = body.flatMap((row): MarksRow[] => {
    const place = placeIn(sheet, row);
    const cell = (column: string): string | undefined => row.values[columns.indexOf(column)] || undefined;
    const numbers = new Map<string, number>();
    for (const [column, most] of limits) {
      const text = cell(column);
      if (text !== undefined) numbers.set(column, markIn(text, column, most, place));
    }
    // A course may have a criterion of either name.
    const [points, reason] = [ADJUSTMENT, REASON].map((column) => (limits.has(column) ? undefined : cell(column)));
    if (points !== undefined) {
      const adjustment = adjustmentIn(points, reason, limits.get(OVERRIDE)!, place);
      if (adjustment !== 0) numbers.set(ADJUSTMENT_FOR + reason, adjustment);
    }
    const [student, version, comment] = [studentIn(row.values), cell(VERSION)?.toLowerCase(), cell(COMMENT)];
    if (version && isFromNewerRollcall(version)) {
      throw new UserError(`${place}: The version ${version} is from a newer rollcall. Update rollcall.`);
    }
    if (student) return [{ place, student, version, numbers, comment }];
    if (numbers.size > 0 || comment) throw new UserError(`${place}: These marks name no student. Fill in the id.`);
    return [];
  });

  const others = sheet.headings.map((heading, at) => ({ heading, at })).filter(({ at }) => !columns[at]);
  const added = others.filter(({ heading }) => !["id", "name"].includes(heading));
  const warnings = others
    .filter(({ heading, at }) => !namesAStudent(heading) && sheet.rows.some(({ values }) => values[at]))
    .map(({ heading, at }) => {
      const advice = didYouMean(heading, known) || ` Marks go under a criterion's id, ${OVERRIDE} or ${COMMENT}.`;
      return `${sheet.file}: Column ${heading ? `"${heading}"` : at + 1} is not read.${advice}`;
    });
  const isAsWritten =
    added.length === 0 && !sheet.hasTitle && rows.length === sheet.rows.length && !columns.includes(REASON);
  const isUntouched =
    isAsWritten && rows.every(({ numbers, comment, version }) => !numbers.size && !comment && version);
  return { rows, isUntouched, warnings };
}

/** A heading may end in a remark, as in "design (out of 5)". */
function columnCalled(heading: string, known: string[]): string | undefined {
  const key = headingKey(heading.normalize("NFKC").replace(/\(.*\)$/, ""));
  return known.find((column) => headingKey(column) === key) ?? (key === "comments" ? COMMENT : undefined);
}

function adjustmentIn(text: string, reason: string | undefined, most: number, place: string): number {
  const points = cellNumber(text, most);
  if (points === undefined || Math.abs(points) > most) {
    throw new UserError(
      `${place}: "${text}" under ${ADJUSTMENT} is not a number from -${most} to ${most}. Write it like 2 or -1.5.`,
    );
  }
  if (points === 0 || reason !== undefined) return roundScore(points);
  throw new UserError(
    `${place}: An adjustment needs a reason, which the student sees. Give it in a column headed ${REASON}.`,
  );
}

function markIn(text: string, column: string, most: number, place: string): number {
  const mark = cellNumber(text, most);
  if (mark !== undefined && mark >= 0 && mark <= most) return column === DAYS_LATE ? mark : roundScore(mark);
  throw new UserError(
    `${place}: "${text}" under ${column} is not a number from 0 to ${most}. ` +
      "Write a plain number such as 1.5, or leave the cell empty.",
  );
}
