import { listStudents, namesMayAgree, studentFinder, type Identity } from "../students/identity.js";
import { isRoundedId } from "../sheets/cell-text.js";
import { UserError } from "../../../util/user-error.js";
import { markKey, type MarkedVersions } from "./marked-versions.js";
import { COMMENT, type MarksRow, type MarksSheet } from "./read-marks.js";

export interface Mark {
  column: string;
  /** Text for a comment. */
  value: number | string;
  place: string;
  /** The version that the work has now, if it has changed since the mark was given. */
  changedTo?: string;
}

export interface AssignedMarks {
  /** By student id. */
  byStudent: Map<string, Mark[]>;
  /** The ids of those who have a row for their present work, filled in or not. */
  listed: Set<string>;
  sheetNames: string[];
  /** What to remember for the next run. */
  markedVersions: MarkedVersions;
  warnings: string[];
}

/** Finds the student of each row of each sheet. */
export function assignMarks<Person extends Identity>(
  sheets: MarksSheet[],
  people: Person[],
  versionOf: (person: Person) => string,
  remembered: MarkedVersions,
): AssignedMarks {
  const find = studentFinder(people);
  const versions = new Map(people.map((person) => [person, versionOf(person)]));
  const byStudent = new Map<string, Mark[]>();
  const listed = new Set<string>();
  const markedVersions: MarkedVersions = new Map(people.map((person) => [person.id, versionOf(person)]));
  const warnings = sheets.flatMap((sheet) => sheet.warnings);

  for (const row of sheets.flatMap(({ rows }) => rows)) {
    const { place, student, numbers, comment } = row;
    const found = narrowed(isRoundedId(student.id) ? people : find(student.id), row, versions);
    const hasMarks = numbers.size > 0 || comment !== undefined;
    if (hasMarks && found.length > 1) {
      const advice = "Give the row that student's version, or their name or email in place of the id.";
      throw new UserError(`${place}: "${student.id}" may be any of ${listStudents(found)}. ${advice}`);
    }
    if (found.length !== 1) {
      if (hasMarks) warnings.push(`${place}: No student here is "${student.id}", so these marks are not used.`);
      continue;
    }

    const [person] = found;
    const present = versionOf(person);
    if ((row.version ?? present) === present) listed.add(person.id);
    const own = byStudent.get(person.id) ?? [];
    for (const [column, value] of numbers) {
      const key = markKey(person.id, column, value);
      const givenFor = row.version ?? remembered.get(key) ?? remembered.get(person.id) ?? present;
      if (row.version === undefined) markedVersions.set(key, givenFor);
      own.push({ column, value, place, ...(givenFor !== present && { changedTo: present }) });
    }
    if (comment) own.push({ column: COMMENT, value: comment, place });
    byStudent.set(person.id, own);
  }
  return { byStudent, listed, sheetNames: sheets.map(({ fileName }) => fileName), markedVersions, warnings };
}

/** Where a spreadsheet has damaged an id, the rest of the row may still say who it is. */
function narrowed<Person extends Identity>(found: Person[], row: MarksRow, versions: Map<Person, string>): Person[] {
  const clues = [
    (person: Person) => versions.get(person) === row.version,
    (person: Person) => person.name !== undefined && person.name === row.student.name,
    (person: Person) => !isRoundedId(row.student.id) && namesMayAgree(person, row.student),
  ];
  return clues.map((fits) => found.filter(fits)).find((fitting) => fitting.length === 1) ?? found;
}
