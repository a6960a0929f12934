import type { Identity } from "../students/identity.js";
import { headingKey } from "./cell-text.js";

/** Headings of columns that identify a student. The first that a sheet has gives the student's main id. */
const ID_HEADINGS = [
  ...["id", "studentid", "sid", "studentnumber", "studentno", "idnumber", "userid", "orgdefinedid", "sisuserid"],
  ...["username", "login", "loginid", "sisloginid", "netid", "github", "githubusername", "identifier"],
  ...["email", "emailaddress", "studentemail", "mail"],
];
const NAME_HEADINGS = ["name", "fullname", "studentname", "student"];
const GIVEN_NAME_HEADINGS = ["firstname", "givenname", "forename", "first"];
const FAMILY_NAME_HEADINGS = ["lastname", "familyname", "surname", "last"];
const ALL_HEADINGS = [...ID_HEADINGS, ...NAME_HEADINGS, ...GIVEN_NAME_HEADINGS, ...FAMILY_NAME_HEADINGS];

export function namesAStudent(heading: string): boolean {
  return ALL_HEADINGS.includes(headingKey(heading));
}

export function countStudentColumns(headings: string[]): number {
  const known = headings.filter(namesAStudent);
  // Alone and past the first column, "Student" is more likely someone's role.
  return known.length === 1 && headingKey(known[0]) === "student" && headings[0] !== known[0] ? 0 : known.length;
}

/** Makes a function that says whom a row is about. It gives undefined for a row that names nobody. */
export function studentReader(headings: string[]): (values: string[]) => Identity | undefined {
  const keys = headings.map(headingKey);
  const columnsOf = (wanted: string[]): number[] =>
    wanted.flatMap((key) => keys.flatMap((each, column) => (each === key ? [column] : [])));
  const [ids, names, given, family] = [ID_HEADINGS, NAME_HEADINGS, GIVEN_NAME_HEADINGS, FAMILY_NAME_HEADINGS].map(
    columnsOf,
  );
  return (values) => {
    const filled = (columns: number[]): string[] => columns.map((column) => values[column]).filter(Boolean);
    const [first = filled(names)[0]] = filled(given);
    const fromParts = filled(family).length > 0 ? [first, filled(family)[0]].filter(Boolean).join(" ") : first;
    const name = (given.length > 0 && filled(names)[0]) || fromParts || undefined;
    // Brightspace puts # before its ids, and a tool that takes them for numbers may put .0 after them.
    const aliases = filled(ids)
      .map((id) => id.replace(/^#/, "").replace(/^(\d+)\.0+$/, "$1"))
      .filter(Boolean);
    const id = aliases.at(0) ?? name;
    return id === undefined ? undefined : { id, name, aliases: aliases.length > 0 ? aliases : [id] };
  };
}

/** Rows that platforms and people put among the students: Canvas's points, totals and ruled lines. */
export function isAboutNoStudent(values: string[]): boolean {
  if (!values.some((value) => /[\p{L}\p{N}]/u.test(value))) return true;
  return /^(points possible|totals?|average|mean)(:.*)?$/i.test(values.find(Boolean) ?? "");
}
