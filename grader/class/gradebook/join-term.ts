import { byId, describeStudent, listStudents, pairUp, type Identity } from "../policy/students/identity.js";
import type { StudentResult } from "../policy/student-result.js";
import type { Platform } from "../record/hand-in.js";
import { totalOf } from "../../model/scoring/score.js";
import type { Table } from "../policy/sheets/write-sheet.js";
import { UserError } from "../../util/user-error.js";

/** One results folder. */
export interface GradedWork {
  folder: string;
  assignment: string;
  part?: string;
  platform: Platform;
  results: StudentResult[];
}

interface TermStudent extends Identity {
  results: Map<GradedWork, StudentResult>;
}

interface Column {
  heading: string;
  /** Its cell is the sum of the student's scores in these. */
  works: GradedWork[];
}

/** A row for each student, with a column for each assignment and each part, and the total. */
export function joinTerm(works: GradedWork[]): { table: Table; warnings: string[] } {
  const students = joinStudents(works).sort(byId);
  const columns = [...columnsOf(works), { heading: "total", works }];
  const rows = students.map((student) => [student.id, student.name, ...columns.map((each) => cellOf(student, each))]);
  const headings = columns.map((column) => `${column.heading} (out of ${maximumOf(column)})`);

  const warnings = works.flatMap((work) => {
    const open = work.results.filter(isOpen);
    const reason = "the grader failed or marks sheets disagree";
    return open.length > 0 ? [`${work.folder}: No score or total where ${reason}: ${listStudents(open)}.`] : [];
  });
  const pieces = new Set(works.map(labelOf)).size;
  const partial = students.filter(({ results }) => results.size < pieces);
  if (partial.length > 0) {
    warnings.push(
      `Not in every folder, so their totals count only what is there: ${listStudents(partial)}. ` +
        "If one student has two rows, grade with a roster that holds both ids.",
    );
  }
  return { table: [["id", "name", ...headings], ...rows], warnings };
}

function joinStudents(works: GradedWork[]): TermStudent[] {
  const students: TermStudent[] = [];
  // Moodle numbers its participants afresh for each assignment. Elsewhere on one platform, an id is for the term.
  const byName = works.some(({ platform }) => platform === "moodle" || platform !== works[0].platform);
  for (const work of works) {
    const arrivals = work.results.map((result) => ({ ...termIdentity(result, work), result }));
    const pairs = pairUp(arrivals, students, { byName });
    for (const arrival of arrivals) {
      const { id, name, aliases, result } = arrival;
      const student: TermStudent = pairs.get(arrival) ?? { id, name, aliases: [], results: new Map() };
      if (student.results.size === 0) students.push(student);
      const clash = [...student.results.keys()].find((other) => labelOf(other) === labelOf(work));
      if (clash) {
        const both = `${clash.folder} and ${work.folder} both grade ${describeStudent(student)} on ${labelOf(work)}`;
        throw new UserError(`${both}. Leave one of them out.`);
      }
      student.name ??= name;
      student.aliases = [...new Set([...student.aliases, ...aliases])];
      student.results.set(work, result);
    }
  }
  return students;
}

function termIdentity({ id, name, aliases, rosterId }: StudentResult, { platform }: GradedWork): Identity {
  return {
    id: rosterId ?? id,
    name,
    aliases: platform === "brightspace" ? [...aliases, `brightspace ${id}`] : aliases,
  };
}

function columnsOf(works: GradedWork[]): Column[] {
  return [...new Set(works.map(({ assignment }) => assignment))].flatMap((assignment) => {
    const own = works.filter((work) => work.assignment === assignment);
    const labels = [...new Set(own.map(labelOf))];
    if (labels.length > 1 && labels.includes(assignment)) {
      throw new UserError(`${assignment} is here both whole and in parts. Name the folders of only one kind.`);
    }
    const parts = labels.map((heading) => ({ heading, works: own.filter((work) => labelOf(work) === heading) }));
    return labels.length > 1 ? [...parts, { heading: assignment, works: own }] : parts;
  });
}

function cellOf({ results }: TermStudent, { works }: Column): number | undefined {
  const own = works.flatMap((work) => results.get(work) ?? []);
  if (own.length === 0 || own.some(isOpen)) return undefined;
  return totalOf(own.map(({ score }) => ({ score: score ?? 0 })));
}

/** Several folders may hold one assignment, a section each. */
function maximumOf({ works }: Column): number {
  const maxima = new Map(works.map((work) => [labelOf(work), { score: work.results.at(0)?.maxScore ?? 0 }]));
  return totalOf([...maxima.values()]);
}

function isOpen({ score, unsettled = false }: StudentResult): boolean {
  return score === null || unsettled;
}

function labelOf({ assignment, part }: GradedWork): string {
  return part === undefined ? assignment : `${assignment} ${part}`;
}
