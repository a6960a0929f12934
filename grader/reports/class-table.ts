import type { StudentResult } from "../course/student-result.js";
import { roundScore } from "../scoring/rounding.js";
import { counted, oneLine, padded, shortened, widthOf } from "./columns.js";
import { plainColors } from "./feedback-text.js";

const WIDEST_ID = 40;
const WIDEST_NAME = 24;
const NARROWEST_REMARK = 20;
const GAP = "  ";

/** A row for each student, then the class in one line. Remarks are cut to fit `width`; ids never are. */
export function classTable(results: StudentResult[], paint = plainColors, width = Infinity): string {
  const ids = ["Student", ...results.map(({ id }) => oneLine(id))];
  const names = ["Name", ...results.map(({ name = "" }) => shortened(oneLine(name), WIDEST_NAME))];
  const scores = ["Score", ...results.map(({ score }) => (score === null ? "error" : String(score)))];
  const remarks = ["Lost points on", ...results.map((result) => oneLine(remarkOn(result)))];
  const [idWidth, nameWidth, scoreWidth] = [ids, names, scores].map((column) =>
    Math.min(WIDEST_ID, Math.max(...new Set(column.map(widthOf)))),
  );
  const hasNames = results.some(({ name }) => name !== undefined);

  const lines = ids.map((id, row) => {
    const who = padded(id, idWidth) + (hasNames ? GAP + padded(names[row], nameWidth) : "");
    const room = Math.max(NARROWEST_REMARK, width - widthOf(who) - scoreWidth - 2 * GAP.length);
    const [score, remark] = [scores[row].padStart(scoreWidth), shortened(remarks[row], room)];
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
  const counting = criteria.filter(({ extraCredit }) => !extraCredit);
  const lost = counting.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id);
  const changed = adjustments.filter(({ points }) => points !== 0).map(({ kind }) => `(${kind})`);
  return [lost.length === counting.length ? "every criterion" : lost.join(", "), ...changed].join(" ").trim();
}

function summaryOf(results: StudentResult[]): string {
  const having = (wanted: StudentResult["status"]): StudentResult[] =>
    results.filter(({ status }) => status === wanted);
  const scores = having("graded")
    .map(({ score }) => score ?? 0)
    .sort((a, b) => a - b);
  const tally = [
    `${scores.length} graded`,
    ...(having("missing").length > 0 ? [`${having("missing").length} with nothing to grade`] : []),
    ...(having("error").length > 0 ? [`${having("error").length} on which the grader failed`] : []),
  ];
  const heading = `${counted(results.length, "student")}: ${tally.join(", ")}.`;
  if (scores.length === 0) return heading;
  const [{ maxScore }] = results;
  const median = (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  const mean = scores.reduce((total, score) => total + score, 0) / scores.length;
  const full = scores.filter((score) => score >= maxScore).length;
  return `${heading}\nOf those graded: median ${roundScore(median)}, mean ${roundScore(mean)}, out of ${maxScore}. Full marks: ${full}.`;
}
