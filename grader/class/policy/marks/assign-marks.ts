import {
  describeStudent,
  listStudents,
  nameFinder,
  namesFit,
  namesMayAgree,
  studentFinder,
  type Identity,
} from "../students/identity.js";
import { isRoundedId } from "../sheets/cell-text.js";
import { groupBy } from "../../../util/lists/group-by.js";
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
  /** The version that it was given for. */
  givenFor?: string;
  isInstructors?: boolean;
}

export interface AssignedMarks {
  /** By student id. */
  byStudent: Map<string, Mark[]>;
  /** The ids of those who have a row for their present work, filled in or not. */
  listed: Set<string>;
  /** By student id: rows that may be theirs or may be someone else's. The marks in those are not used. */
  doubts: Map<string, string[]>;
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
  const doubts = new Map<string, string[]>();
  const mismatchIn = mismatchFinder(people, find, versions);
  const warnings = sheets.flatMap((sheet) => sheet.warnings);

  for (const row of sheets.flatMap(({ rows }) => rows)) {
    const { place, student, numbers, comment, isInstructors } = row;
    const found = narrowedByRow(isRoundedId(student.id) ? people : find(student.id), row, versions);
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
    const mismatch = hasMarks ? mismatchIn(row, person) : undefined;
    if (mismatch) {
      const doubt =
        `${place}: The id is that of ${describeStudent(person)}, but ${mismatch.clause}. ` +
        "The row's marks are not used until the two agree.";
      for (const { id } of [person, ...mismatch.others]) doubts.set(id, [...(doubts.get(id) ?? []), doubt]);
      continue;
    }
    const present = versionOf(person);
    if ((row.version ?? present) === present) listed.add(person.id);
    const own = byStudent.get(person.id) ?? [];
    for (const [column, value] of numbers) {
      const key = markKey(person.id, column, value);
      const givenFor = row.version ?? remembered.get(key) ?? remembered.get(person.id) ?? present;
      if (row.version === undefined) markedVersions.set(key, givenFor);
      own.push({ column, value, place, givenFor, isInstructors, ...(givenFor !== present && { changedTo: present }) });
    }
    if (comment) own.push({ column: COMMENT, value: comment, place });
    byStudent.set(person.id, own);
  }
  return { byStudent, listed, doubts, sheetNames: sheets.map(({ fileName }) => fileName), markedVersions, warnings };
}

/** Makes a function that tells whether the rest of a row is about someone other than the student whose id it has. */
function mismatchFinder<Person extends Identity>(
  people: Person[],
  find: (text: string) => Person[],
  versions: Map<Person, string>,
): (row: MarksRow, person: Person) => { clause: string; others: Person[] } | undefined {
  const called = nameFinder(people);
  const byVersion = groupBy(people, (person) => versions.get(person)!);
  return ({ student, version = "" }, person) => {
    const { name = "", aliases } = student;
    // A further number may be of a kind that nothing else here uses, and so be someone's id by chance.
    const otherIds = aliases.slice(1).filter((alias) => /\D/.test(alias));
    const clues: [string, Person[]][] = [
      [`the name "${name}"`, called(name)],
      ["the version", byVersion.get(version) ?? []],
      ...otherIds.map((alias): [string, Person[]] => [`"${alias}"`, find(alias)]),
    ];
    const [clue, others] = clues.find(([, found]) => found.length > 0 && !found.includes(person)) ?? [];
    if (others) return { clause: `${clue} is that of ${listStudents(others)}`, others };
    const isConfirmed = clues.some(([, found]) => found.includes(person)) || namesFit(person, student);
    return isConfirmed ? undefined : { clause: `the name is "${name}"`, others: [] };
  };
}

/** Where a spreadsheet has damaged an id, the rest of the row may still say who it is. */
function narrowedByRow<Person extends Identity>(
  found: Person[],
  row: MarksRow,
  versions: Map<Person, string>,
): Person[] {
  const clues = [
    (person: Person) => versions.get(person) === row.version,
    (person: Person) => person.name !== undefined && person.name === row.student.name,
    (person: Person) => !isRoundedId(row.student.id) && namesMayAgree(person, row.student),
  ];
  return clues.map((fits) => found.filter(fits)).find((fitting) => fitting.length === 1) ?? found;
}
