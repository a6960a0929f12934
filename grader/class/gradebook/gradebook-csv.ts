import type { Criterion } from "../../model/assignment/schema.js";
import type { Adjustment } from "../../model/result.js";
import { roundScore } from "../../model/scoring/rounding.js";
import { sum } from "../../util/lists/sum.js";
import { markersComments, type StudentResult } from "../policy/student-result.js";
import { BYTE_ORDER_MARK, csvText } from "../policy/sheets/write-sheet.js";

const ADJUSTMENT_HEADINGS: [Adjustment["kind"], string][] = [
  ["faults", "faults adjustment"],
  ["must-pass", "must-pass adjustment"],
  ["rubric", "rubric adjustment"],
  ["late", "late penalty"],
  ["attempts", "attempts adjustment"],
  ["override", "override adjustment"],
  ["staff", "staff adjustment"],
];
/** The others have a column only where they are used. */
const ALWAYS_SHOWN: Adjustment["kind"][] = ["must-pass", "late", "override"];

/** One row for each student. In each, the criteria and the adjustments add up to the score. */
export function gradebookCsv(results: StudentResult[], criteria: Criterion[]): string {
  const rosterColumn = results.some(({ rosterId }) => rosterId !== undefined) ? ["roster id"] : [];
  const used = new Set(results.flatMap(({ adjustments = [] }) => adjustments.map(({ kind }) => kind)));
  if (results.some(({ costs }) => costs)) used.add("faults");
  const kinds = ADJUSTMENT_HEADINGS.filter(([kind]) => ALWAYS_SHOWN.includes(kind) || used.has(kind));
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
    ...[result.late, markersComments(result).join("\n"), result.flags.join("\n")],
  ]);
  return BYTE_ORDER_MARK + csvText([headings, ...rows]);
}

function pointsOf(adjustments: Adjustment[] = []): number | undefined {
  return adjustments.length === 0 ? undefined : roundScore(sum(adjustments.map(({ points }) => points)));
}
