// What Moodle's grading worksheet says that other exports do not: participants' numbers, their groups, and times.
import { DateTime } from "luxon";
import { namesMayAgree, type Identity } from "../students/identity.js";
import { groupBy } from "../../../util/lists/group-by.js";
import { headingKey } from "../sheets/cell-text.js";
import type { Sheet, SheetRow } from "../sheets/read-sheet.js";

/** A student as a row of an export has them. In a worksheet, `id` is their number as a participant. */
export type ExportRow = Identity & { row: SheetRow };

/** In any language, the identifier comes first and then the name. */
const NAME_COLUMN = 1;
const TIME_FORMATS = ["cccc, d LLLL yyyy", "cccc, LLLL d, yyyy"].flatMap((date) => [
  `${date}, h:mm a`,
  `${date}, H:mm`,
]);

/** A group's folder has the group's name and number, and that number may also be some participant's. */
export function matchParticipants<Person extends Identity>(
  sheet: Sheet,
  listed: ExportRow[],
  people: Person[],
): Map<ExportRow, Person> {
  // An id that is also an alias is a roster's, and not a folder's.
  const folders = people.filter(({ id, aliases }) => !aliases.includes(id));
  const byName = groupBy(folders, ({ name }) => asFolderName(name));
  byName.delete("");
  const groupColumn = groupColumnOf(sheet, byName);
  const groupsOf = ({ row }: ExportRow): Person[] => byName.get(asFolderName(row.values[groupColumn])) ?? [];
  const groups = new Set(listed.flatMap(groupsOf));
  const byNumber = new Map(folders.filter((folder) => !groups.has(folder)).map((folder) => [folder.id, folder]));

  const matches = new Map<ExportRow, Person>();
  for (const entry of listed) {
    const [group, ...namesakes] = groupsOf(entry);
    const participant = byNumber.get(entry.id);
    if (group && namesakes.length === 0) matches.set(entry, group);
    else if (participant && namesMayAgree(participant, entry)) matches.set(entry, participant);
  }
  return matches;
}

/** When each handed in, in ISO 8601 with no zone. Times are read in English only. */
export function timesIn<Person>({ headings }: Sheet, students: Map<ExportRow, Person>): Map<Person, string> {
  const column = headings.map(headingKey).indexOf("lastmodifiedsubmission");
  const times = new Map<Person, string>();
  if (column < 0) return times;
  for (const [{ row }, person] of students) {
    const text = row.values[column].replace(/\s+/g, " ");
    const readings = TIME_FORMATS.map((format) => DateTime.fromFormat(text, format, { locale: "en-US", zone: "UTC" }));
    const iso = readings.find(({ isValid }) => isValid)?.toISO({ includeOffset: false });
    if (iso) times.set(person, iso);
  }
  return times;
}

/** In another language it is the column that has the folders' names, unless those are students'. -1 if there is none. */
function groupColumnOf({ headings, rows }: Sheet, folderNames: Map<string, unknown>): number {
  const keys = headings.map(headingKey);
  if (keys.includes("identifier")) return keys.indexOf("group");
  const namesFolders = (column: number): boolean =>
    rows.some(({ values }) => folderNames.has(asFolderName(values[column])));
  return namesFolders(NAME_COLUMN) ? -1 : keys.findIndex((_, column) => namesFolders(column));
}

/** Moodle takes underscores, and what a file's name cannot hold, out of a folder's name. */
function asFolderName(name = ""): string {
  return name
    .replaceAll("_", " ")
    .replace(/&(amp;)?|[<>"`|':\\/]/g, "")
    .trim();
}
