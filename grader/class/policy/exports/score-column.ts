import type { Assignment } from "../../../model/assignment/schema.js";
import { cellNumber, headingKey } from "../sheets/cell-text.js";
import type { Sheet } from "../sheets/read-sheet.js";
import { isAboutNoStudent, namesAStudent, studentReader } from "../sheets/student-columns.js";
import { UserError } from "../../../util/user-error.js";

export type LearningPlatform = "canvas" | "moodle" | "blackboard" | "brightspace";

export interface WantedColumn {
  assignment: Assignment;
  part?: string;
  /** The heading of the column to fill, where the assignment's title does not find one. */
  column?: string;
}

export interface ScoreColumn {
  index: number;
  /** The platform's maximum, if the export states one. */
  outOf?: number;
  decimalMark: "." | ",";
  /** Set if the column holds words in place of points: one of them, such as "complete". */
  word?: string;
}

/** How each platform heads an assignment's column. The group is the assignment's title there. */
const ASSIGNMENT_HEADING = {
  canvas: /^(.*) \(\d+\)$/s,
  blackboard: /^(.*?) *(?:\[.*\])? *\|\d+$/s,
  brightspace: /^(.*) Points Grade(?: <.*>)?$/is,
};

const NEEDS_POINTS =
  "Moodle takes no number for a scale. Set the assignment's grade type to Point, and download the worksheet again.";
const EXCUSED = /^(ex|excused|exempt)$/i;
/** What platforms put where there is no grade yet. */
const NO_GRADE = /^(-*|n\/a|mi|missing|(needs (grading|marking)|in progress).*)$/i;
/** Blackboard's heading names the kind of grade. */
const KIND_OF_WORDS = /\[Total Pts: *[\d.,]+ (Letter|Text|Complete[^\]]*)\]/i;

export function isExcused(cell: string): boolean {
  return EXCUSED.test(cell);
}

export function isGrade(cell: string): boolean {
  return !NO_GRADE.test(cell) && !isExcused(cell);
}

/** Finds the column to fill. If there is any doubt, the instructor is asked. */
export function findScoreColumn(sheet: Sheet, platform: LearningPlatform, options: WantedColumn): ScoreColumn {
  const index =
    platform === "moodle" && options.column === undefined
      ? moodleColumn(sheet)
      : titledColumn(sheet, platform, options);
  const stated = statedMaximum(sheet, platform, index);
  if (platform === "moodle") refuseScale(sheet, index, stated);
  const numbers = sheet.rows.flatMap(({ values }) => values).filter((value) => /^\d+[.,]\d\d?$/.test(value));
  const hasCommas = numbers.length > 0 && numbers.every((number) => number.includes(","));
  return {
    index,
    outOf: cellNumber(stated ?? "") || undefined,
    decimalMark: hasCommas ? "," : ".",
    word: wordIn(sheet, index),
  };
}

function wordIn({ headings, rows }: Sheet, index: number): string | undefined {
  const studentIn = studentReader(headings);
  const ofStudents = rows.filter(({ values }) => !isAboutNoStudent(values) && studentIn(values));
  const grades = ofStudents.map(({ values }) => values[index]).filter(isGrade);
  const hasPoints = grades.some((grade) => cellNumber(grade, 0) !== undefined);
  return KIND_OF_WORDS.exec(headings[index])?.[1] ?? (hasPoints ? undefined : grades.at(0));
}

/** In a worksheet of any language, a scale's words stand where the maximum would. */
function refuseScale({ file, headings }: Sheet, index: number, stated = ""): void {
  const keys = headings.map(headingKey);
  if (keys.includes("grade") ? keys[index + 1] !== "scale" : !/\p{L}/u.test(stated)) return;
  throw new UserError(`${file} is graded on a scale (${stated.split(/\s{2,}|\n/).join(", ")}). ${NEEDS_POINTS}`);
}

function titledColumn(sheet: Sheet, platform: LearningPlatform, { assignment, part, column }: WantedColumn): number {
  const all = sheet.headings.map((heading, index) => {
    const title = platform === "moodle" ? heading : ASSIGNMENT_HEADING[platform].exec(heading.normalize("NFKC"))?.[1];
    return { heading, index, title, key: headingKey(title ?? heading) };
  });
  const choices = all.filter(({ title, heading }) => title !== undefined && !namesAStudent(heading));
  const endings = part === undefined ? [""] : [part, `part${part}`];
  const wanted = (
    column === undefined
      ? [assignment.title, assignment.id].flatMap((name) => endings.map((end) => name + end))
      : [column]
  ).map(headingKey);
  const searches = [
    all.filter(({ heading }) => heading === column && !namesAStudent(heading)),
    all.filter(({ key, heading }) => wanted.includes(key) && !namesAStudent(heading)),
    choices.filter(({ title = "" }) => wanted.some((name) => runsOfWords(title).includes(name))),
  ];
  const found = searches.find((matches) => matches.length > 0) ?? [];
  if (found.length === 1) return found[0].index;

  const name = column ?? [assignment.title, part].filter(Boolean).join(" ");
  const listed = (found.length > 0 ? found : choices).map(({ heading }) => `\n  ${heading}`).join("");
  const advice = listed
    ? `Choose one with --column:${listed}`
    : "Add the assignment on the platform, and export again.";
  throw new UserError(
    `${sheet.file} has ${found.length > 0 ? "several columns" : "no column"} for "${name}". ${advice}`,
  );
}

/** "Lab 1: Dice" holds "Dice" and "Lab 1", but "Lab 12" does not hold "Lab 1". */
function runsOfWords(title: string): string[] {
  const words = title.split(/[^\p{L}\p{N}]+/u).slice(0, 30);
  return words.flatMap((_, from) =>
    words.slice(from).map((_, more) => headingKey(words.slice(from, from + more + 1).join(""))),
  );
}

/** In any language, the grade comes just before the maximum, which is the same number in every row. */
function moodleColumn({ file, headings, rows }: Sheet): number {
  const inEnglish = headings.map(headingKey).indexOf("grade");
  if (inEnglish >= 0) return inEnglish;
  const maximum = headings.findLastIndex((_, at) =>
    rows.every(({ values }) => values[at] === rows[0].values[at] && cellNumber(values[at])),
  );
  if (maximum > 2) return maximum - 1;
  throw new UserError(
    `It is not clear which column of ${file} is the grade. Name it with --column, unless it is a scale: ${NEEDS_POINTS}`,
  );
}

function statedMaximum({ headings, rows }: Sheet, platform: LearningPlatform, index: number): string | undefined {
  if (platform === "moodle") return rows.at(0)?.values[index + 1];
  if (platform === "canvas") {
    return rows.find(({ values }) => /^points possible$/i.test(values.find(Boolean) ?? ""))?.values[index];
  }
  return /(?:Total Pts|MaxPoints): *([\d.,]+)/i.exec(headings[index].normalize("NFKC"))?.[1];
}
