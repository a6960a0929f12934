import stringWidth from "string-width";
import type { StudentResult } from "../../class/policy/student-result.js";
import { meanOf, medianOf } from "../../util/lists/averages.js";
import { roundScore } from "../../model/scoring/rounding.js";
import { cutToWidth, padded } from "../../util/text/columns.js";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";
import { plainColors } from "../../util/text/colors.js";

const WIDEST_ID = 40;
const WIDEST_NAME = 24;
const NARROWEST_REMARK = 20;
const GAP = "  ";

/** A row for each student, then the class in one line. Remarks are cut to fit `width`; ids never are. */
export function classTable(results: StudentResult[], paint = plainColors, width = Infinity): string {
  const ids = ["Student", ...results.map(({ id }) => oneLine(id))];
  const names = ["Name", ...results.map(({ name = "" }) => cutToWidth(oneLine(name), WIDEST_NAME))];
  const scores = ["Score", ...results.map(({ score }) => (score === null ? "error" : String(score)))];
  const remarks = ["Lost points on", ...results.map((result) => oneLine(remarkOn(result)))];
  const [idWidth, nameWidth, scoreWidth] = [ids, names, scores].map((column) =>
    Math.min(WIDEST_ID, Math.max(...new Set(column.map((cell) => stringWidth(cell))))),
  );
  const hasNames = results.some(({ name }) => name !== undefined);

  const lines = ids.map((id, row) => {
    const who = padded(id, idWidth) + (hasNames ? GAP + padded(names[row], nameWidth) : "");
    const room = Math.max(NARROWEST_REMARK, width - stringWidth(who) - scoreWidth - 2 * GAP.length);
    const [score, remark] = [scores[row].padStart(scoreWidth), cutToWidth(remarks[row], room)];
    if (row === 0) return paint.bold([who, score, remark].join(GAP));
    const { status, score: points, maxScore } = results[row - 1];
    const colour = status !== "graded" ? paint.red : (points ?? 0) >= maxScore ? paint.green : String;
    return [who, colour(score), ...(remark ? [paint.dim(remark)] : [])].join(GAP);
  });
  return [...lines, "", summaryOf(results)].join("\n");
}

function remarkOn({ status, notes, criteria, adjustments = [] }: StudentResult): string {
  if (status === "error") return `The grader failed. ${notes.at(-1) ?? ""}`;
  if (status === "missing") return notes.at(-1) ?? "Nothing to grade.";
  const counting = criteria.filter(({ extraCredit, manual, marked }) => !extraCredit && (!manual || marked));
  const lost = counting.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id);
  // What faults cost beyond their criteria needs no mention where those criteria are named.
  const mentioned = adjustments.filter(({ kind, points }) => points !== 0 && (kind !== "faults" || lost.length === 0));
  const changed = mentioned.map(({ kind }) => `(${kind})`);
  const isAllLost = lost.length > 0 && lost.length === counting.length;
  return [isAllLost ? "every criterion" : lost.join(", "), ...changed].join(" ").trim();
}

function summaryOf(results: StudentResult[]): string {
  const having = (wanted: StudentResult["status"]): StudentResult[] =>
    results.filter(({ status }) => status === wanted);
  const scores = having("graded").map(({ score }) => score ?? 0);
  const tally = [
    `${scores.length} graded`,
    ...(having("missing").length > 0 ? [`${having("missing").length} with nothing to grade`] : []),
    ...(having("error").length > 0 ? [`${having("error").length} on which the grader failed`] : []),
  ];
  const heading = `${counted(results.length, "student")}: ${tally.join(", ")}.`;
  if (scores.length === 0) return heading;
  const [{ maxScore }] = results;
  const [median, mean] = [medianOf(scores), meanOf(scores)].map(roundScore);
  const full = scores.filter((score) => score >= maxScore).length;
  return `${heading}\nOf those graded: median ${median}, mean ${mean}, out of ${maxScore}. Full marks: ${full}.`;
}
