// A whole term as plain data: what `rollcall term --json` prints, and what the term's pages are drawn from.

export const TERM_FORMAT_VERSION = 1;

export interface Term {
  formatVersion: typeof TERM_FORMAT_VERSION;
  /** The course's. */
  name?: string;
  /** How many each student starts with. Absent if the course has none. */
  graceDays?: number;
  dropLowest: number;
  /** Those that have results, in the order of their deadlines. Each part that is graded apart is one. */
  assignments: TermAssignment[];
  /** In order. Empty if the roster names none. */
  sections: string[];
  students: TermStudent[];
  /** For staff only: mistakes that a student made in more than one assignment, the commonest first. */
  persistentMistakes: PersistentMistake[];
}

export interface TermAssignment {
  /** `craps`, or with a part `whack-a-mole A`. */
  label: string;
  id: string;
  part?: string;
  title: string;
  maxScore: number;
  /** Its share of the percentage, in percent, before any work is dropped or excused. */
  weight: number;
  /** For people, with the weekday and the zone. */
  due?: string;
  /** The results folder, as a path from the working folder. */
  results: string;
}

export interface TermStudent {
  id: string;
  name?: string;
  section?: string;
  /** Null while a score that it needs is held back, or if no work counts. */
  percent: number | null;
  /** The same, with held-back scores taken as they stand. */
  percentSoFar: number | null;
  /** Null if the course has none. */
  graceDaysLeft: number | null;
  /** One for each of the term's assignments. */
  cells: TermCell[];
  /** For staff only: why to look at this student, as sentences. Empty for most. */
  concerns: Concern[];
}

export interface TermCell {
  /**
   * `missing` has nothing to grade and counts as 0, where `graded` may have earned 0. `held` has a score that is not
   * final, or none if the grader failed. `excused` and `not due` count neither way.
   */
  status: "graded" | "missing" | "held" | "excused" | "not due";
  score: number | null;
  /** For staff only: why it is `held`, as a clause. */
  heldBecause?: string;
  /** It is one of their lowest, and is left out of the percentage. */
  dropped?: boolean;
  /** With no `daysLate`, it is not known by how much. */
  late?: boolean;
  daysLate?: number;
  graceUsed?: number;
  /** What lateness cost, in points. */
  latePenalty?: number;
  extendedTo?: string;
  /** How many, if there were several. */
  attempts?: number;
  /** Their id in the assignment's results, and the path of their feedback within that folder. Absent if not there. */
  resultId?: string;
  feedback?: string;
  /** For staff only. */
  mistakes: Mistake[];
  /** Those that the student's own feedback shows, as `hiddenChecks` has it. */
  shownMistakes: Mistake[];
}

export interface Mistake {
  /** The same in every assignment in which the mistake can be made. */
  key: string;
  text: string;
}

export interface Concern {
  kind: "missing" | "falling";
  text: string;
}

export interface PersistentMistake extends Mistake {
  /** For each of the term's assignments, how many students made it. */
  counts: number[];
  /** The ids of those who made it in more than one. */
  students: string[];
}

/** A student's own term, with nothing that is meant for staff. A score that is held back is not shown. */
export function ownTermOf(student: TermStudent): TermStudent {
  const cells = student.cells.map(({ heldBecause, ...cell }): TermCell => {
    // While it is in doubt whose work it is, all that is known of it may be someone else's.
    if (cell.status === "held") return { status: "held", score: null, mistakes: [], shownMistakes: [] };
    return { ...cell, mistakes: cell.shownMistakes };
  });
  return { ...student, percentSoFar: student.percent, cells, concerns: [] };
}
