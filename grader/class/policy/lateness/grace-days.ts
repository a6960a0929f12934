// Grace days are spent in the order of the deadlines, so an assignment's scores depend only on those before it.
import { counted } from "../../../util/text/counted.js";
import type { Platform } from "../../record/hand-in.js";
import type { GraceSpent } from "../../record/record.js";
import type { StudentResult } from "../student-result.js";
import { needsNames, termIdentity } from "../students/across-term.js";
import type { Student } from "../students/class-list.js";
import { pairUp } from "../students/identity.js";

/** Makes a function that says how many grace days a student comes to this assignment with. */
export function graceBalances(
  graceDays: number,
  earlier: GraceSpent[],
  students: Student[],
  platform: Platform,
): (student: Student) => number {
  const present = students.map((student) => ({ ...termIdentity(student, platform), student }));
  const spent = new Map<Student, number>();
  for (const { platform: other, students: then } of earlier) {
    for (const [{ student }, { used }] of pairUp(present, then, { byName: needsNames([platform, other]) })) {
      spent.set(student, (spent.get(student) ?? 0) + used);
    }
  }
  return (student) => Math.max(0, graceDays - (spent.get(student) ?? 0));
}

export function withGraceBalance(result: StudentResult, balance: number, graceDays: number): StudentResult {
  const { used = 0 } = result.grace ?? {};
  const left = balance - used;
  const rest = `${left} of ${counted(graceDays, "grace day")} left`;
  const note = used > 0 ? `This work used ${counted(used, "grace day")}. You have ${rest}.` : `You have ${rest}.`;
  return { ...result, grace: { used, left }, notes: [note, ...result.notes] };
}
