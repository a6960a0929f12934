// What Moodle's grading worksheet says that other exports do not: participants' numbers, their groups, drafts and times.
import { DateTime } from "luxon";
import { namesMayAgree, type Identity } from "../students/identity.js";
import { groupBy } from "../../../util/lists/group-by.js";
import type { HandIn } from "../../record/hand-in.js";
import { headingKey } from "../sheets/cell-text.js";
import type { Sheet, SheetRow } from "../sheets/read-sheet.js";

/** A student as a row of an export has them. In a worksheet, `id` is their number as a participant. */
export type ExportRow = Identity & { row: SheetRow };

/** In any language, the identifier comes first and then the name. */
const NAME_COLUMN = 1;
const DRAFT = "Moodle has this work as a draft, which the student has not submitted.";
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
  const folders = people.filter(isFolder);
  const byName = byFolderName(folders);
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

export function hasGroupColumn(sheet: Sheet, people: Identity[]): boolean {
  return groupColumnOf(sheet, byFolderName(people.filter(isFolder))) >= 0;
}

/** Adds what the worksheet knows of each hand-in: the email, which tells namesakes apart, and whether it is a draft. */
export function withWorksheetDetails<Work extends { handIn: HandIn }>(
  sheet: Sheet,
  listed: ExportRow[],
  examined: Work[],
): Work[] {
  const folders = examined
    .filter(({ handIn }) => handIn.platform === "moodle")
    .map(({ handIn: { id, name } }) => ({ id, name, aliases: [] }));
  const rowsOf = groupBy([...matchParticipants(sheet, listed, folders)], ([, { id }]) => id);
  const status = sheet.headings.map(headingKey).indexOf("status");
  return examined.map((work) => {
    const { handIn } = work;
    const rows = rowsOf.get(handIn.id)?.map(([entry]) => entry) ?? [];
    // A group's folder does not stand for any one of its members.
    const isOwn = rows.length === 1 && rows[0].id === handIn.id && namesMayAgree(handIn, rows[0]);
    const email = isOwn ? rows[0].aliases.find((alias) => alias.includes("@")) : undefined;
    const isDraft = !handIn.replaced && rows.some(({ row }) => /^draft\b/i.test(row.values[status] ?? ""));
    const doubts = isDraft ? [...(handIn.doubts ?? []), DRAFT] : handIn.doubts;
    return { ...work, handIn: { ...handIn, email: email ?? handIn.email, doubts } };
  });
}

/** In another language it is the last, if that has an empty cell: the column before it never has one. */
export function commentsColumnOf({ headings, rows }: Sheet, gradeColumn: number): number | undefined {
  const keys = headings.map(headingKey);
  const last = keys.length - 1;
  if (keys.includes("identifier"))
    return keys.includes("feedbackcomments") ? keys.indexOf("feedbackcomments") : undefined;
  return last > gradeColumn + 1 && rows.some(({ values }) => values[last] === "") ? last : undefined;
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

/** An id that is also an alias is a roster's, and not a folder's. */
function isFolder({ id, aliases }: Identity): boolean {
  return !aliases.includes(id);
}

function byFolderName<Person extends Identity>(folders: Person[]): Map<string, Person[]> {
  const byName = groupBy(folders, ({ name }) => asFolderName(name));
  byName.delete("");
  return byName;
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
