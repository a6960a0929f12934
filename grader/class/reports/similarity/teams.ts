// Whose work may be alike with good reason.
import { studentFinder } from "../../policy/students/identity.js";
import type { StudentResult } from "../../policy/student-result.js";
import type { ExaminedHandIn } from "../../record/record.js";
import type { Comparison } from "./similar-pairs.js";

/** The hand-ins that someone was graded on, each with its team. Group members can each have one of their own. */
export function workToCompare(
  examined: ExaminedHandIn[],
  students: StudentResult[],
  courseGroups: (string | number)[][] = [],
): Comparison["work"] {
  const used = new Set(students.map(({ handInId }) => handInId));
  const graded = examined.filter(({ handIn, examination }) => used.has(handIn.id) && examination.status === "graded");
  const find = studentFinder(students);
  const handInsOf = (names: (string | number | undefined)[]): string[] =>
    names.flatMap((name) => {
      const found = name === undefined ? [] : find(String(name));
      return found.length === 1 ? (found[0].handInId ?? []) : [];
    });

  const teams = new Map<string, string>();
  const join = (members: string[]): void => {
    const team = members.map((id) => teams.get(id)).find(Boolean) ?? members[0];
    for (const id of members) teams.set(id, team);
  };
  for (const names of courseGroups) join(handInsOf(names));
  const named = new Map(
    graded.map(({ handIn: { id, authors = [] } }) => [id, authors.length > 1 ? handInsOf(authors) : []]),
  );
  for (const { id, members = [] } of graded.map(({ handIn }) => handIn)) {
    // Students type the authors' names themselves, so those count only where each names the other.
    const partners = named.get(id)!.filter((other) => named.get(other)?.includes(id));
    join([id, ...partners, ...handInsOf(members.map(({ sid, email, name }) => sid ?? email ?? name))]);
  }
  return graded.map(({ examination, ...record }) => ({ record, team: teams.get(record.handIn.id)! }));
}
