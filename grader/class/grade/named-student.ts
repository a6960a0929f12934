import { didYouMean } from "../../util/text/nearest.js";
import { UserError } from "../../util/user-error.js";
import type { Policy } from "../policy/policy.js";
import { ClassList, type Student } from "../policy/students/class-list.js";
import { describeStudent } from "../policy/students/identity.js";
import type { HandIn } from "../record/hand-in.js";
import type { ExaminedHandIn } from "../record/record.js";

/**
 * The id of the hand-in that `--replace` or `--add` means: the student's own, their Gradescope group's, or a new one.
 * It takes whatever the class table prints, and any id or name in the roster.
 */
export function handInIdFor(given: string, handIns: HandIn[], policy: Policy, mayAdd: boolean): string {
  const text = given.trim().normalize("NFC");
  if (handIns.some(({ id }) => id === text)) return text;
  const unexamined = handIns.map((handIn) => ({ handIn }) as ExaminedHandIn);
  const detailed = policy.platformExport?.withDetails(unexamined) ?? unexamined;
  const list = new ClassList(detailed, policy.assignment.id, policy.settings, policy.roster, true);
  const idOf = (student: Student): string => {
    const group = handIns.find(({ members = [] }) => members.some((member) => list.findPerson(member) === student));
    return (student.work?.handIn ?? group ?? student).id;
  };
  const printed = list.students.filter((student) => isPrintedAs(student, text));
  const found = [...new Set([...printed, ...(printed.length > 0 ? [] : list.find(text))].map(idOf))];
  if (found.length > 1) {
    throw new UserError(`${found.length} students are called "${given}". Use one of their ids: ${found.join(", ")}.`);
  }
  const inGroups = (policy.settings.groups ?? []).flat().map(String);
  if (found.length === 1 || mayAdd || inGroups.includes(text)) return found[0] ?? text;
  const known = list.students.flatMap(({ id, name = id, aliases }) => [id, name, ...aliases]);
  throw new UserError(
    `There is no student "${given}" here.${didYouMean(text, known)}\n` +
      "Use an id or a name from the class table. For someone who is not in it, use --add in place of --replace.",
  );
}

/** The table cuts a long name short, and the roster's name takes the place of the download's. */
function isPrintedAs(student: Student, text: string): boolean {
  const wanted = text.toLowerCase();
  const labels = [student.name, student.work?.handIn.name, describeStudent(student)];
  return labels.some((label = "") =>
    wanted.endsWith("…") ? label.toLowerCase().startsWith(wanted.slice(0, -1)) : label.toLowerCase() === wanted,
  );
}
