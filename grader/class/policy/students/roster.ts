import { headingKey, isRoundedId } from "../sheets/cell-text.js";
import { placeIn, readSheets, type Sheet, type SheetKind } from "../sheets/read-sheet.js";
import { countStudentColumns, isAboutNoStudent, studentReader } from "../sheets/student-columns.js";
import { UserError } from "../../../util/user-error.js";
import type { Identity } from "./identity.js";

export interface RosterEntry extends Identity {
  section?: string;
  /** The student's row, by `headingKey`. */
  fields: Map<string, string>;
}

const SECTION_HEADINGS = ["section", "sections", "labsection", "sectionname", "lab", "tutorial", "recitation"];

const ROSTER: SheetKind = {
  scoreHeadings: countStudentColumns,
  advice: "A roster needs a column headed id, username, email or name.",
};

/** Reads a class list. A platform's gradebook export will do as one, and a workbook may have a tab for each section. */
export async function readRoster(file: string): Promise<RosterEntry[]> {
  const entries = new Map<string, RosterEntry & { line: number }>();
  for (const sheet of (await readSheets(file, ROSTER)).sheets) addEntries(sheet, entries);
  if (entries.size === 0) throw new UserError(`${file} lists no student. Add a row for each, under the headings.`);
  return [...entries.values()];
}

function addEntries(sheet: Sheet, entries: Map<string, RosterEntry & { line: number }>): void {
  const studentIn = studentReader(sheet.headings);
  const keys = sheet.headings.map(headingKey);
  for (const row of sheet.rows) {
    const student = studentIn(row.values);
    if (!student || isAboutNoStudent(row.values)) continue;
    const fail = (message: string): UserError => new UserError(`${placeIn(sheet, row)}: ${message}`);
    const rounded = student.aliases.find(isRoundedId);
    if (rounded)
      throw fail(`A spreadsheet has rounded an id to ${rounded}. Export the roster again, with ids as text.`);
    const earlier = entries.get(student.id);
    if (earlier && earlier.name !== student.name) {
      throw fail(`The id ${student.id} is also on line ${earlier.line}, under another name. Mend one of them.`);
    }
    // A student in two sections is listed twice.
    if (earlier) continue;
    const fields = new Map(keys.map((key, column) => [key, row.values[column]]));
    const section = SECTION_HEADINGS.map((key) => fields.get(key)).find(Boolean) ?? sheet.tab;
    entries.set(student.id, { ...student, section, fields, line: row.line });
  }
}
