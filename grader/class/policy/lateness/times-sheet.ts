// A sheet of hand-in times, for a download that has none.
import { messageOf, UserError } from "../../../util/user-error.js";
import { headingKey } from "../sheets/cell-text.js";
import { placeIn, readSheets, type Sheet, type SheetKind } from "../sheets/read-sheet.js";
import { countStudentColumns, isAboutNoStudent, studentReader } from "../sheets/student-columns.js";
import type { Identity } from "../students/identity.js";
import { parseTime } from "./times.js";

export interface StatedTimes extends Identity {
  /** One for each attempt, in ISO 8601, the earliest first. */
  times: string[];
}

const TIME_HEADINGS = [
  ...["submitted", "submittedat", "submittedon", "submitteddate", "datesubmitted", "submissiontime", "submissiondate"],
  ...["lastmodifiedsubmission", "handedin", "timestamp", "time", "date"],
];
const ASSIGNMENT_HEADINGS = ["assignment", "assignmentname", "assignmentid"];
const DAY_AND_MONTH = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b/;
const NO_TIME = /^(-*|n\/a|null)$/i;

const TIMES_SHEET: SheetKind = {
  scoreHeadings: (values) => (timeColumnOf(values) < 0 ? 0 : countStudentColumns(values)),
  advice: "A sheet of times needs a column headed id, username, email or name, and one headed submitted.",
};

export async function readTimesSheet(file: string, zone: string | undefined): Promise<StatedTimes[]> {
  const students = new Map<string, StatedTimes>();
  for (const sheet of (await readSheets(file, TIMES_SHEET)).sheets) {
    refuseSeveralAssignments(sheet);
    const [studentIn, column] = [studentReader(sheet.headings), timeColumnOf(sheet.headings)];
    const rows = sheet.rows.filter(({ values }) => !isAboutNoStudent(values) && !NO_TIME.test(values[column]));
    const yearFirst = dateRewriter(rows.map(({ values }) => values[column]));
    for (const row of rows) {
      try {
        const student = studentIn(row.values);
        if (!student) throw new UserError("This time names no student. Fill in the id.");
        const time = parseTime(yearFirst(withoutWeekday(row.values[column])), zone).toISO({
          suppressMilliseconds: true,
        })!;
        const key = JSON.stringify([student.id, student.name]);
        const times = [...new Set([...(students.get(key)?.times ?? []), time])];
        students.set(key, { ...student, times: times.sort((a, b) => Date.parse(a) - Date.parse(b)) });
      } catch (error) {
        throw new UserError(`${placeIn(sheet, row)}: ${messageOf(error)}`);
      }
    }
  }
  return [...students.values()];
}

/** As platforms write it for people: "Tuesday, 3 March 2026, 9:00 AM", or "Mar 3, 2026 at 9:00am". */
function withoutWeekday(time: string): string {
  return time.replace(/^[a-z]+day,?\s+/i, "").replace(/\s+(at\s+)?/g, " ");
}

function timeColumnOf(headings: string[]): number {
  const keys = headings.map(headingKey);
  return TIME_HEADINGS.map((key) => keys.indexOf(key)).find((column) => column >= 0) ?? -1;
}

/** Another assignment's time would pass for a later attempt's. */
function refuseSeveralAssignments({ file, headings, rows }: Sheet): void {
  const column = headings.findIndex((heading) => ASSIGNMENT_HEADINGS.includes(headingKey(heading)));
  const names = new Set(rows.map(({ values }) => values[column]).filter(Boolean));
  if (names.size > 1)
    throw new UserError(`${file} has the times of ${names.size} assignments. Keep only this one's rows.`);
}

/** A spreadsheet saves dates in its own country's order. A number above 12 anywhere in the column shows which. */
function dateRewriter(texts: string[]): (text: string) => string {
  const dates = texts.flatMap((text) => [DAY_AND_MONTH.exec(text)].filter((date) => date !== null));
  const isDayFirst = dates.some(([, first, separator]) => Number(first) > 12 || separator === ".");
  const isMonthFirst = dates.some(([, , , second]) => Number(second) > 12);
  return (text) =>
    text.replace(DAY_AND_MONTH, (date, first: string, _, second: string, year: string) => {
      if (isDayFirst === isMonthFirst && first !== second) {
        throw new UserError(`${date} may have the day or the month first. Write times like 2026-03-02 23:59.`);
      }
      return [year.padStart(4, "20"), ...(isDayFirst ? [second, first] : [first, second])].join("-");
    });
}
