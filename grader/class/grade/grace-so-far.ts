// What students have spent of their grace days before an assignment, from the results folders that the course names.
import { dueOf, labelOf, gradeItemsOf, type GradeItem } from "../policy/course/grade-items.js";
import type { Policy } from "../policy/policy.js";
import { termIdentity } from "../policy/students/across-term.js";
import type { ClassRecord, GraceSpent } from "../record/record.js";
import { readRecord } from "../store/results-folder.js";

/** Where a folder is not there, as on a marker's laptop, what the last run found in it still holds. */
export function graceSoFar(
  { course, assignment, part }: Policy,
  previous?: ClassRecord,
): { spent: GraceSpent[]; warnings: string[] } {
  const items = gradeItemsOf(course);
  const due = dueOf(course, assignment.id, part);
  const place = items.findIndex(({ label }) => label === labelOf(assignment.id, part));
  const isEarlier = (item: GradeItem, index: number): boolean =>
    item.due !== Infinity && (place >= 0 ? index < place : item.due < due && item.id !== assignment.id);

  const warnings: string[] = [];
  const spent = items.filter(isEarlier).flatMap((item) => {
    const found = spentIn(item) ?? previous?.graceBefore?.find(({ label }) => label === item.label);
    if (found) return [found];
    warnings.push(
      `${item.label} is due earlier, but ${item.results} does not say what grace days were spent on it, so ` +
        'none are counted. Grade it into that folder, or name its folder under "results" in the course file.',
    );
    return [];
  });
  return { spent, warnings };
}

function spentIn({ id, part, label, results }: GradeItem): GraceSpent | undefined {
  const record = readRecord(results);
  if (record?.assignment !== id || record.part !== part || record.graceBefore === undefined) return undefined;
  const { platform, scores } = record;
  const students = scores.map(({ aliases = [], graceUsed = 0, ...student }) => ({
    ...termIdentity({ ...student, aliases }, platform),
    used: graceUsed,
  }));
  return { label, platform, students };
}
