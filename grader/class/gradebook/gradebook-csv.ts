import type { Criterion } from "../../model/assignment/schema.js";
import type { Adjustment } from "../policy/adjustments.js";
import type { StudentResult } from "../policy/student-result.js";
import { BYTE_ORDER_MARK, csvText } from "../policy/sheets/write-sheet.js";

const ADJUSTMENT_HEADINGS: [Adjustment["kind"], string][] = [
  ["must-pass", "must-pass adjustment"],
  ["late", "late penalty"],
  ["override", "override adjustment"],
];

/** One row for each student. In each, the criteria and the adjustments add up to the score. */
export function gradebookCsv(results: StudentResult[], criteria: Criterion[]): string {
  const rosterColumn = results.some(({ rosterId }) => rosterId !== undefined) ? ["roster id"] : [];
  const headings = [
    ...["id", "name", ...rosterColumn, "status", "score", "out of"],
    ...criteria.map(({ id }) => id),
    ...ADJUSTMENT_HEADINGS.map(([, heading]) => heading),
    ...["late", "comments", "flags"],
  ];
  const rows = results.map((result) => [
    ...[result.id, result.name, ...rosterColumn.map(() => result.rosterId)],
    ...[result.status, result.score, result.maxScore],
    ...result.criteria.map(({ score }) => (result.score === null ? null : score)),
    ...ADJUSTMENT_HEADINGS.map(([kind]) => result.adjustments?.find((each) => each.kind === kind)?.points),
    ...[result.late, result.comments?.join("\n"), result.flags.join("\n")],
  ]);
  return BYTE_ORDER_MARK + csvText([headings, ...rows]);
}
