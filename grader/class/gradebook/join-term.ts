import { byId, describeStudent, listStudents, pairUp, type Identity } from "../policy/students/identity.js";
import type { StudentResult } from "../policy/student-result.js";
import type { Platform } from "../record/hand-in.js";
import { totalOf } from "../../model/scoring/score.js";
import type { Table } from "../policy/sheets/write-sheet.js";
import { UserError } from "../../util/user-error.js";

/** One results folder. */
export interface FolderResults {
  folder: string;
  assignment: string;
  part?: string;
  platform: Platform;
  results: StudentResult[];
}

interface TermStudent extends Identity {
  results: Map<FolderResults, StudentResult>;
}

interface Column {
  heading: string;
  /** Its cell is the sum of the student's scores in these. */
  folders: FolderResults[];
}

/** A row for each student, with a column for each assignment and each part, and the total. */
export function joinTerm(folders: FolderResults[]): { table: Table; warnings: string[] } {
  const students = joinStudents(folders).sort(byId);
  const columns = [...columnsOf(folders), { heading: "total", folders }];
  const rows = students.map((student) => [student.id, student.name, ...columns.map((each) => cellOf(student, each))]);
  const headings = columns.map((column) => `${column.heading} (out of ${maximumOf(column)})`);

  const warnings = folders.flatMap((graded) => {
    const open = graded.results.filter(isOpen);
    const reason = "the grader failed or marks sheets disagree";
    return open.length > 0 ? [`${graded.folder}: No score or total where ${reason}: ${listStudents(open)}.`] : [];
  });
  const pieces = new Set(folders.map(labelOf)).size;
  const partial = students.filter(({ results }) => results.size < pieces);
  if (partial.length > 0) {
    warnings.push(
      `Not in every folder, so their totals count only what is there: ${listStudents(partial)}. ` +
        "If one student has two rows, grade with a roster that holds both ids.",
    );
  }
  return { table: [["id", "name", ...headings], ...rows], warnings };
}

function joinStudents(folders: FolderResults[]): TermStudent[] {
  const students: TermStudent[] = [];
  // Moodle numbers its participants afresh for each assignment. Elsewhere on one platform, an id is for the term.
  const byName = folders.some(({ platform }) => platform === "moodle" || platform !== folders[0].platform);
  for (const graded of folders) {
    const incoming = graded.results.map((result) => ({ ...termIdentity(result, graded), result }));
    const pairs = pairUp(incoming, students, { byName });
    for (const one of incoming) {
      const { id, name, aliases, result } = one;
      const student: TermStudent = pairs.get(one) ?? { id, name, aliases: [], results: new Map() };
      if (student.results.size === 0) students.push(student);
      const clash = [...student.results.keys()].find((other) => labelOf(other) === labelOf(graded));
      if (clash) {
        const both = `${clash.folder} and ${graded.folder} both grade ${describeStudent(student)} on ${labelOf(graded)}`;
        throw new UserError(`${both}. Leave one of them out.`);
      }
      student.name ??= name;
      student.aliases = [...new Set([...student.aliases, ...aliases])];
      student.results.set(graded, result);
    }
  }
  return students;
}

function termIdentity({ id, name, aliases, rosterId }: StudentResult, { platform }: FolderResults): Identity {
  return {
    id: rosterId ?? id,
    name,
    aliases: platform === "brightspace" ? [...aliases, `brightspace ${id}`] : aliases,
  };
}

function columnsOf(folders: FolderResults[]): Column[] {
  return [...new Set(folders.map(({ assignment }) => assignment))].flatMap((assignment) => {
    const own = folders.filter((graded) => graded.assignment === assignment);
    const labels = [...new Set(own.map(labelOf))];
    if (labels.length > 1 && labels.includes(assignment)) {
      throw new UserError(`${assignment} is here both whole and in parts. Name the folders of only one kind.`);
    }
    const parts = labels.map((heading) => ({ heading, folders: own.filter((graded) => labelOf(graded) === heading) }));
    return labels.length > 1 ? [...parts, { heading: assignment, folders: own }] : parts;
  });
}

function cellOf({ results }: TermStudent, { folders }: Column): number | undefined {
  const own = folders.flatMap((graded) => results.get(graded) ?? []);
  if (own.length === 0 || own.some(isOpen)) return undefined;
  return totalOf(own.map(({ score }) => ({ score: score ?? 0 })));
}

/** Several folders may hold one assignment, a section each. */
function maximumOf({ folders }: Column): number {
  const maxima = new Map(folders.map((graded) => [labelOf(graded), { score: graded.results.at(0)?.maxScore ?? 0 }]));
  return totalOf([...maxima.values()]);
}

function isOpen({ score, unsettled = false }: StudentResult): boolean {
  return score === null || unsettled;
}

function labelOf({ assignment, part }: FolderResults): string {
  return part === undefined ? assignment : `${assignment} ${part}`;
}
