import { roundScore } from "../../model/scoring/rounding.js";
import { sum } from "../../util/lists/sum.js";
import type { JoinedTerm } from "./join-term.js";
import { TERM_FORMAT_VERSION, type Term, type TermAssignment } from "../gradebook/term.js";
import type { Course } from "../policy/course/course.js";
import { deadlineFor } from "../policy/lateness/deadlines.js";
import { byId } from "../policy/students/identity.js";
import { concernFinder, persistentMistakes } from "./trends.js";
import type { PlannedItem } from "./plan-term.js";

/** `planned` are in the order of the joined term's items. */
export function termViewOf(course: Course, planned: PlannedItem[], { items, students: rows }: JoinedTerm): Term {
  const total = sum(items.map(({ weight }) => weight));
  const assignments = items.map(({ label, id, part, maxScore, weight }, index): TermAssignment => {
    const { assignment, results } = planned[index];
    const title = part === undefined ? assignment.title : `${assignment.title} ${part}`;
    const due = deadlineFor(course, assignment, part)?.text;
    return { label, id, part, title, maxScore, weight: total && roundScore((100 * weight) / total), due, results };
  });
  const concernsAbout = concernFinder(
    assignments,
    rows.map(({ standing }) => standing.cells),
  );
  const students = rows.map(({ student: { id, name, section }, standing }) => ({
    id,
    name,
    section,
    ...standing,
    concerns: concernsAbout(standing.cells),
  }));
  const sections = [...new Set(students.flatMap(({ section }) => section ?? []))];
  return {
    formatVersion: TERM_FORMAT_VERSION,
    name: course.name,
    graceDays: course.graceDays,
    dropLowest: course.dropLowest ?? 0,
    assignments,
    sections: sections.sort((a, b) => byId({ id: a }, { id: b })),
    students,
    persistentMistakes: persistentMistakes(students),
  };
}
