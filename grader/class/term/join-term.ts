// A term as a table, for `gradebook` and for `term`.
import { roundScore } from "../../model/scoring/rounding.js";
import { totalOf } from "../../model/scoring/score.js";
import { groupBy } from "../../util/lists/group-by.js";
import { UserError } from "../../util/user-error.js";
import { NO_COURSE, type Course } from "../policy/course/course.js";
import type { Table } from "../policy/sheets/write-sheet.js";
import { listStudents } from "../policy/students/identity.js";
import type { FolderSummary } from "./folder-summary.js";
import { scaledScore } from "../gradebook/importable.js";
import { joinStudents, type JoinedStudent } from "./join-students.js";
import { standingOf, weightedItems, type Standing, type WeightedItem } from "./standing.js";

export interface JoinedTerm {
  items: WeightedItem[];
  students: { student: JoinedStudent; standing: Standing }[];
  table: Table;
  warnings: string[];
}

interface Column {
  heading: string;
  /** Its cell is the sum of the student's scores in these. */
  items: WeightedItem[];
}

/**
 * The table has a row for each student, with a column for each assignment and each part, and the total of the points.
 * With a course, it also has the percentage by the course's policy.
 */
export function joinTerm(folders: FolderSummary[], course?: Course): JoinedTerm {
  const { students: joined, warnings } = joinStudents(folders);
  const items = weightedItems(folders, course ?? NO_COURSE);
  const students = joined.map((student) => ({ student, standing: standingOf(student, items, course ?? NO_COURSE) }));

  const columns = [...columnsOf(items), { heading: "total", items }];
  const byPolicy = course ? policyColumns(course, items, joined) : [];
  const headings = [
    ...columns.map((each) => `${each.heading} (out of ${maximumOf(each)})`),
    ...byPolicy.map(([heading]) => heading),
  ];
  const rows = students.map((row) => [
    ...[row.student.id, row.student.name, ...columns.map((each) => cellOf(row.student, each))],
    ...byPolicy.map(([, valueOf]) => valueOf(row)),
  ]);

  const excused = joined.filter(({ cells }) => [...cells.values()].some(({ cell }) => cell.status === "excused"));
  if (excused.length > 0 && !course) {
    warnings.push(`Excused from some work, so their totals are scaled up from the rest: ${listStudents(excused)}.`);
  }
  return { items, students, table: [["id", "name", ...headings], ...rows], warnings };
}

type PolicyColumn = [heading: string, valueOf: (row: JoinedTerm["students"][number]) => Table[number][number]];

function policyColumns(
  { dropLowest, graceDays }: Course,
  items: WeightedItem[],
  students: JoinedStudent[],
): PolicyColumn[] {
  const dropped = ({ cells }: Standing): string[] =>
    items.filter((_, at) => cells[at].dropped).map(({ label }) => label);
  const columns: PolicyColumn[] = [["percent", ({ standing }) => standing.percent]];
  if (dropLowest) columns.push(["dropped", ({ standing }) => dropped(standing).join(", ")]);
  if (graceDays) columns.push(["grace days left", ({ standing }) => standing.graceDaysLeft]);
  if (students.some(({ section }) => section)) columns.push(["section", ({ student }) => student.section]);
  return columns;
}

function columnsOf(items: WeightedItem[]): Column[] {
  return [...groupBy(items, ({ id }) => id)].flatMap(([id, own]) => {
    if (own.length > 1 && own.some(({ part }) => part === undefined)) {
      throw new UserError(`${id} is here both whole and in parts. Name the folders of only one kind.`);
    }
    const parts = own.map((item) => ({ heading: item.label, items: [item] }));
    return own.length > 1 ? [...parts, { heading: id, items: own }] : parts;
  });
}

/** Excused work counts neither way, as on the platform: the student gets the same share of it as of the rest. */
function cellOf({ cells }: JoinedStudent, column: Column): number | "EX" | undefined {
  const own = column.items.flatMap(({ label, maxScore }) =>
    cells.has(label) ? { ...cells.get(label)!.cell, maxScore } : [],
  );
  if (own.every(({ status }) => status === "not due") || own.some(({ status }) => status === "held")) return undefined;
  const total = totalOf(own.map(({ score }) => ({ score: score ?? 0 })));
  const excused = own.filter(({ status }) => status === "excused");
  if (excused.length === 0) return total;
  const maximum = maximumOf(column);
  const rest = roundScore(excused.reduce((left, { maxScore }) => left - maxScore, maximum));
  return rest > 0 ? scaledScore({ score: total, maxScore: rest }, maximum) : "EX";
}

function maximumOf({ items }: Column): number {
  return totalOf(items.map(({ maxScore }) => ({ score: maxScore })));
}
