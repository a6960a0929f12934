import type { Criterion } from "../../model/assignment/schema.js";
import type { Adjustment } from "../../model/result.js";
import { roundScore } from "../../model/scoring/rounding.js";
import { sum } from "../../util/lists/sum.js";
import type { StudentResult } from "../policy/student-result.js";
import { BYTE_ORDER_MARK, csvText } from "../policy/sheets/write-sheet.js";

const ADJUSTMENT_HEADINGS: [Adjustment["kind"], string][] = [
  ["faults", "faults adjustment"],
  ["must-pass", "must-pass adjustment"],
  ["late", "late penalty"],
  ["override", "override adjustment"],
];

/** One row for each student. In each, the criteria and the adjustments add up to the score. */
export function gradebookCsv(results: StudentResult[], criteria: Criterion[]): string {
  const rosterColumn = results.some(({ rosterId }) => rosterId !== undefined) ? ["roster id"] : [];
  const kinds = ADJUSTMENT_HEADINGS.filter(([kind]) => kind !== "faults" || results.some(({ costs }) => costs));
  const headings = [
    ...["id", "name", ...rosterColumn, "status", "score", "out of"],
    ...criteria.map(({ id }) => id),
    ...kinds.map(([, heading]) => heading),
    ...["late", "comments", "flags"],
  ];
  const rows = results.map((result) => [
    ...[result.id, result.name, ...rosterColumn.map(() => result.rosterId)],
    ...(result.excused ? ["excused", null] : [result.status, result.score]),
    result.maxScore,
    ...result.criteria.map(({ score }) => (result.score === null ? null : score)),
    ...kinds.map(([kind]) => pointsOf(result.adjustments?.filter((each) => each.kind === kind))),
    ...[result.late, result.comments?.join("\n"), result.flags.join("\n")],
  ]);
  return BYTE_ORDER_MARK + csvText([headings, ...rows]);
}

function pointsOf(adjustments: Adjustment[] = []): number | undefined {
  return adjustments.length === 0 ? undefined : roundScore(sum(adjustments.map(({ points }) => points)));
}
