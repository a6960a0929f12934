import stringWidth from "string-width";
import type { Term, TermCell } from "../../class/gradebook/term.js";
import { roundScore } from "../../model/scoring/rounding.js";
import type { TermGrades } from "../../node/index.js";
import { medianOf } from "../../util/lists/averages.js";
import { plainColors } from "../../util/text/colors.js";
import { cutToWidth, padded } from "../../util/text/columns.js";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";

const WIDEST_NAME = 24;
const WIDEST_HEADING = 9;

export function studentsTable({ students, assignments, graceDays, dropLowest }: Term, paint = plainColors): string {
  const hasNames = students.some(({ name }) => name !== undefined);
  const headings = assignments.map(({ id, part }) => [cutToWidth(id, WIDEST_HEADING), part].filter(Boolean).join(" "));
  const rows = students.map(({ id, name = "", cells, percent, graceDaysLeft }) => [
    id,
    ...(hasNames ? [cutToWidth(oneLine(name), WIDEST_NAME)] : []),
    ...cells.map(cellText),
    percent === null ? "-" : percent.toFixed(2),
    ...(graceDays ? [String(graceDaysLeft)] : []),
  ]);
  const heading = [
    "Student",
    ...(hasNames ? ["Name"] : []),
    ...headings,
    "Percent",
    ...(graceDays ? ["Grace left"] : []),
  ];
  const maxima = ["Out of", ...(hasNames ? [""] : []), ...assignments.map(({ maxScore }) => String(maxScore))];
  const table = aligned([heading, maxima, ...rows], hasNames ? 2 : 1, paint);
  return dropLowest > 0 ? `${table}\nA score in brackets is dropped.` : table;
}

export function assignmentsTable({ assignments, students, runs }: TermGrades, paint = plainColors): string {
  const rows = assignments.map(({ label, weight, maxScore }, index) => {
    const cells = students.map((student) => student.cells[index]);
    const count = (wanted: TermCell["status"]): number => cells.filter(({ status }) => status === wanted).length;
    const scores = cells.flatMap(({ status, score }) => (status === "missing" ? [] : (score ?? [])));
    const { wasUpToDate, changes } = runs[index];
    const state = wasUpToDate ? "up to date" : changes ? `${counted(changes.length, "score")} changed` : "new";
    const median = scores.length > 0 ? `${roundScore(medianOf(scores))}/${maxScore}` : "-";
    const counts = [count("graded"), count("held"), count("missing"), cells.filter(({ late }) => late).length];
    return [label, state, `${weight}%`, ...counts.map(String), median];
  });
  return aligned(
    [["Assignment", "This run", "Weight", "Graded", "Held", "Missing", "Late", "Median"], ...rows],
    2,
    paint,
  );
}

function cellText({ status, score, dropped }: TermCell): string {
  const text = status === "graded" ? String(score) : status;
  return dropped ? `(${text})` : text;
}

/** The first row is the heading. Columns after the first `textColumns` are numbers, and line up on the right. */
function aligned(rows: string[][], textColumns: number, paint: typeof plainColors): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = cells[0].map((_, at) => Math.max(...new Set(cells.map((row) => stringWidth(row[at] ?? "")))));
  const [heading, ...lines] = cells.map((row) =>
    row.map((cell, at) => (at < textColumns ? padded(cell, widths[at]) : cell.padStart(widths[at]))).join("  "),
  );
  return [paint.bold(heading), ...lines].join("\n");
}
