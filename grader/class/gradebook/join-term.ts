import { byId, describeStudent, listStudents, pairUp, shareAnId, type Identity } from "../policy/students/identity.js";
import type { StudentResult } from "../policy/student-result.js";
import type { Platform } from "../record/hand-in.js";
import { totalOf } from "../../model/scoring/score.js";
import type { Table } from "../policy/sheets/write-sheet.js";
import { roundScore } from "../../model/scoring/rounding.js";
import { byReason, scaledScore, whyNotFinal } from "./importable.js";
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
  isJoinedByName?: boolean;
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

  const warnings = folders.flatMap(({ folder, results }) =>
    byReason(results, whyOpen).map(([reason, who]) => `${folder}: No score or total where ${reason}: ${who}.`),
  );
  const excused = students.filter(({ results }) => [...results.values()].some((result) => result.excused));
  if (excused.length > 0) {
    warnings.push(`Excused from some work, so their totals are scaled up from the rest: ${listStudents(excused)}.`);
  }
  const byName = students.filter(({ isJoinedByName }) => isJoinedByName);
  if (byName.length > 0) {
    warnings.push(
      `Joined by name alone, so two students of one name could be taken for one: ${listStudents(byName)}. ` +
        "To join by id or email, grade with a roster, or with Moodle's grading worksheet as --gradebook FILE.",
    );
  }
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
      student.isJoinedByName ||= pairs.has(one) && student.id !== id && !shareAnId(student, one);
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

/** Excused work counts neither way, as on the platform: the student gets the same share of it as of the rest. */
function cellOf({ results }: TermStudent, column: Column): number | "EX" | undefined {
  const own = column.folders.flatMap((graded) => results.get(graded) ?? []);
  if (own.length === 0 || own.some(whyOpen)) return undefined;
  const total = totalOf(own.map(({ score, excused }) => ({ score: excused ? 0 : (score ?? 0) })));
  if (!own.some(({ excused }) => excused)) return total;
  const maximum = maximumOf(column);
  const rest = roundScore(own.reduce((left, { excused, maxScore }) => left - (excused ? maxScore : 0), maximum));
  return rest > 0 ? scaledScore({ score: total, maxScore: rest }, maximum) : "EX";
}

/** Several folders may hold one assignment, a section each. */
function maximumOf({ folders }: Column): number {
  const maxima = new Map(folders.map((graded) => [labelOf(graded), { score: graded.results.at(0)?.maxScore ?? 0 }]));
  return totalOf([...maxima.values()]);
}

function whyOpen(result: StudentResult): string | undefined {
  return result.excused ? undefined : whyNotFinal(result);
}

function labelOf({ assignment, part }: FolderResults): string {
  return part === undefined ? assignment : `${assignment} ${part}`;
}
