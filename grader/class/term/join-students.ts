// Finds each student in every results folder of a term.
import { groupBy } from "../../util/lists/group-by.js";
import { UserError } from "../../util/user-error.js";
import { labelOf } from "../policy/course/grade-items.js";
import { needsNames } from "../policy/students/across-term.js";
import { byId, describeStudent, listStudents, pairUp, shareAnId, type Identity } from "../policy/students/identity.js";
import type { FolderSummary } from "./folder-summary.js";
import type { TermCell } from "../gradebook/term.js";

export interface JoinedStudent extends Identity {
  section?: string;
  /** By the label of the assignment or part, each with the folder that it is from. */
  cells: Map<string, { cell: TermCell; folder: string }>;
  isJoinedByName?: boolean;
}

export function joinStudents(folders: FolderSummary[]): { students: JoinedStudent[]; warnings: string[] } {
  const students: JoinedStudent[] = [];
  const byName = needsNames(folders.map(({ platform }) => platform));
  for (const { folder, assignment, part, entries } of folders) {
    const label = labelOf(assignment, part);
    const pairs = pairUp(entries, students, { byName });
    for (const entry of entries) {
      const { id, name, aliases, section, cell } = entry;
      const student: JoinedStudent = pairs.get(entry) ?? { id, name, aliases: [], cells: new Map() };
      if (student.cells.size === 0) students.push(student);
      const clash = student.cells.get(label)?.folder;
      if (clash !== undefined) {
        throw new UserError(
          `${clash} and ${folder} both grade ${describeStudent(student)} on ${label}. Leave one of them out.`,
        );
      }
      student.isJoinedByName ||= pairs.has(entry) && student.id !== id && !shareAnId(student, entry);
      student.name ??= name;
      student.section = section ?? student.section;
      student.aliases = [...new Set([...student.aliases, ...aliases])];
      student.cells.set(label, { cell, folder });
    }
  }
  students.sort(byId);
  return { students, warnings: [...heldWarnings(folders), ...joinWarnings(folders, students)] };
}

function heldWarnings(folders: FolderSummary[]): string[] {
  return folders.flatMap(({ folder, entries }) => {
    const held = entries.filter(({ cell }) => cell.status === "held");
    return [...groupBy(held, ({ cell }) => cell.heldBecause!)].map(
      ([reason, who]) => `${folder}: There is no score or total for ${listStudents(who)}, because ${reason}.`,
    );
  });
}

function joinWarnings(folders: FolderSummary[], students: JoinedStudent[]): string[] {
  const warnings: string[] = [];
  const byName = students.filter(({ isJoinedByName }) => isJoinedByName);
  if (byName.length > 0) {
    warnings.push(
      `Joined by name alone, so two students of one name could be taken for one: ${listStudents(byName)}. ` +
        "To join by id or email, grade with a roster, or with Moodle's grading worksheet as --gradebook FILE.",
    );
  }
  const items = new Set(folders.map(({ assignment, part }) => labelOf(assignment, part))).size;
  const partial = students.filter(({ cells }) => cells.size < items);
  if (partial.length > 0) {
    warnings.push(
      `Not in every folder, so their totals count only what is there: ${listStudents(partial)}. ` +
        "If one student has two rows, grade with a roster that holds both ids.",
    );
  }
  return warnings;
}
