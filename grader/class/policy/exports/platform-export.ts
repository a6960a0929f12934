import { pairUp, type Identity } from "../students/identity.js";
import type { HandIn, Platform } from "../../record/hand-in.js";
import { headingKey, isRoundedId } from "../sheets/cell-text.js";
import { placeIn, readSheets, type Sheet, type SheetKind } from "../sheets/read-sheet.js";
import { countStudentColumns, isAboutNoStudent, studentReader } from "../sheets/student-columns.js";
import { UserError } from "../../../util/user-error.js";
import {
  commentsColumnOf,
  hasGroupColumn,
  matchParticipants,
  timesIn,
  withWorksheetDetails,
  type ExportRow,
} from "./moodle-worksheet.js";
import {
  findScoreColumn,
  isExcused,
  type LearningPlatform,
  type ScoreColumn,
  type WantedColumn,
} from "./score-column.js";

/** The instructor's own export of their gradebook. */
export interface PlatformExport {
  platform: LearningPlatform;
  sheet: Sheet;
  column: ScoreColumn;
  /** Moodle's column for feedback comments. */
  commentsColumn?: number;
  /** The rows of those whom the platform excuses from the assignment. */
  excused: ExportRow[];
  /** The hand-ins, with whatever the export adds to them. */
  withDetails<Work extends { handIn: HandIn }>(examined: Work[]): Work[];
  /** Whether it is the worksheet of a Moodle group assignment. */
  hasGroups(people: Identity[]): boolean;
  /** Whom each row is about. Rows about nobody among `people` are left out. */
  studentsOfRows<Person extends Identity>(people: Person[], downloadedFrom?: Platform): Map<ExportRow, Person>;
  /** When each handed in, in ISO 8601 with no zone. Only Moodle's worksheet says. */
  handInTimes<Person extends Identity>(people: Person[]): Map<Person, string>;
}

const PARTICIPANT = /^\D+?(\d+)$/u;

const EXPORT: SheetKind = {
  // Moodle's headings are in the instructor's language, so any full row of words may be them.
  scoreHeadings: (values) =>
    platformOfHeadings(values) ? 2 + countStudentColumns(values) : Number(values.filter(isWords).length >= 4),
  advice: "Export the gradebook from Canvas, Blackboard or Brightspace, or Moodle's grading worksheet.",
};

export async function readPlatformExport(file: string, wanted: WantedColumn): Promise<PlatformExport> {
  const { sheets } = await readSheets(file, EXPORT);
  if (sheets.length > 1) throw new UserError(`${file} has a table on ${sheets.length} tabs. Keep only the export's.`);
  const [sheet] = sheets;
  const isWorksheet = sheet.rows.length > 0 && sheet.rows.every(({ values }) => /^\D{4,}\d+$/.test(values[0]));
  const platform = platformOfHeadings(sheet.headings) ?? (isWorksheet ? "moodle" : undefined);
  if (!platform) throw new UserError(`${file} is not a gradebook export that is known. ${EXPORT.advice}`);
  const listed = listedIn(sheet, platform);
  const studentsOfRows: PlatformExport["studentsOfRows"] = (people, downloadedFrom) => {
    const matches = platform === "moodle" ? matchParticipants(sheet, listed, people) : new Map<ExportRow, never>();
    const matched = new Set(matches.values());
    // These two put the same id in the download and the export, so a namesake with another id is someone else.
    const sharesIds = downloadedFrom === platform && (platform === "canvas" || platform === "blackboard");
    const pairs = pairUp(
      listed.filter((entry) => !matches.has(entry)),
      people.filter((person) => !matched.has(person)),
      { byName: !sharesIds, byDownloadId: false },
    );
    return new Map([...matches, ...pairs]);
  };
  const column = findScoreColumn(sheet, platform, wanted);
  const isMoodle = platform === "moodle";
  return {
    platform,
    sheet,
    column,
    commentsColumn: isMoodle ? commentsColumnOf(sheet, column.index) : undefined,
    excused: listed.filter(({ row }) => isExcused(row.values[column.index])),
    withDetails: (examined) => (isMoodle ? withWorksheetDetails(sheet, listed, examined) : examined),
    hasGroups: (people) => isMoodle && hasGroupColumn(sheet, people),
    studentsOfRows,
    handInTimes: (people) => timesIn(sheet, studentsOfRows(people)),
  };
}

function platformOfHeadings(headings: string[]): LearningPlatform | undefined {
  const keys = headings.map(headingKey);
  if (keys.includes("endoflineindicator") || keys.includes("orgdefinedid")) return "brightspace";
  if (keys.includes("id") && (keys.includes("student") || keys.includes("section"))) return "canvas";
  if (keys.includes("identifier") && keys.includes("grade")) return "moodle";
  return keys.includes("username") ? "blackboard" : undefined;
}

function isWords(value: string): boolean {
  return /^\D+$/.test(value);
}

function listedIn(sheet: Sheet, platform: LearningPlatform): ExportRow[] {
  const { headings, rows } = sheet;
  const isForeign = platform === "moodle" && !platformOfHeadings(headings);
  const holdsEmails = (at: number): boolean => rows.every(({ values }) => /^\S+@\S+$/.test(values[at]));
  const inEnglish = headings.map((heading, at) => ["identifier", "name"][at] ?? (holdsEmails(at) ? "email" : heading));
  const studentIn = studentReader(isForeign ? inEnglish : headings);
  return rows.flatMap((row) => {
    const student = studentIn(row.values);
    if (!student || isAboutNoStudent(row.values)) return [];
    if (isRoundedId(student.id)) {
      throw new UserError(`${placeIn(sheet, row)}: A spreadsheet has rounded an id to ${student.id}. Export it again.`);
    }
    if (platform !== "moodle") return [{ ...student, row }];
    const identifier = row.values[isForeign ? 0 : headings.map(headingKey).indexOf("identifier")];
    const aliases = student.aliases.filter((alias) => alias !== identifier);
    return [{ id: PARTICIPANT.exec(identifier)?.[1] ?? identifier, name: student.name, aliases, row }];
  });
}
