// What students have spent of their grace days before an assignment, from the results folders that the course names.
import { dueOf, labelOf, piecesOf, type Piece } from "../policy/course/term-plan.js";
import type { Policy } from "../policy/policy.js";
import { termIdentity } from "../policy/students/across-term.js";
import type { ClassRecord, GraceSpent } from "../record/record.js";
import { readRecord } from "../store/results-folder.js";

/** Where a folder is not there, as on a marker's laptop, what the last run found in it still holds. */
export function graceSoFar(
  { course, assignment, part }: Policy,
  previous?: ClassRecord,
): { spent: GraceSpent[]; warnings: string[] } {
  const pieces = piecesOf(course);
  const due = dueOf(course, assignment.id, part);
  const place = pieces.findIndex(({ label }) => label === labelOf(assignment.id, part));
  const isEarlier = (piece: Piece, index: number): boolean =>
    piece.due !== Infinity && (place >= 0 ? index < place : piece.due < due && piece.id !== assignment.id);

  const warnings: string[] = [];
  const spent = pieces.filter(isEarlier).flatMap((piece) => {
    const found = spentIn(piece) ?? previous?.graceBefore?.find(({ label }) => label === piece.label);
    if (found) return [found];
    warnings.push(
      `${piece.label} is due earlier, but ${piece.results} does not say what grace days were spent on it, so ` +
        'none are counted. Grade it into that folder, or name its folder under "results" in the course file.',
    );
    return [];
  });
  return { spent, warnings };
}

function spentIn({ id, part, label, results }: Piece): GraceSpent | undefined {
  const record = readRecord(results);
  if (record?.assignment !== id || record.part !== part || record.graceBefore === undefined) return undefined;
  const { platform, scores } = record;
  const students = scores.map(({ aliases = [], graceUsed = 0, ...student }) => ({
    ...termIdentity({ ...student, aliases }, platform),
    used: graceUsed,
  }));
  return { label, platform, students };
}
