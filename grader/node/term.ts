import type { Term } from "../class/gradebook/term.js";
import type { ScoreChange } from "../class/store/score-changes.js";
import { checkCounts } from "./counts.js";
import type { GradingStart } from "./grade.js";
import { lazyEngine } from "./lazy-engine.js";

/** Apart from the callbacks, each is the flag of `rollcall term` with the same name. */
export interface TermOptions {
  /** The folder for the term's table and pages. The default is `term`, beside the course file. */
  out?: string;
  jobs?: number;
  locate?: boolean;
  /** As for `grade`. They are called for each assignment that is not up to date. */
  onWait?(message: string): void;
  onStart?(start: GradingStart & { label: string }): void;
  onProgress?(done: number, total: number): void;
  onSearch?(done: number, total: number): void;
}

/** What `rollcall term --json` prints, and what it says beside that. */
export interface TermGrades extends Term {
  /** Where the term's table and pages are. */
  out: string;
  /** One for each of `assignments`. */
  runs: AssignmentRun[];
  /** Assignments that have no download yet, and are not past a deadline. */
  toCome: string[];
  warnings: string[];
}

export interface AssignmentRun {
  wasUpToDate: boolean;
  /** The scores that differ from the last run's. Absent the first time. */
  changes?: ScoreChange[];
  /** How many students a person should look at. */
  flagged: number;
  warnings: string[];
  importSteps: string[];
}

/** Brings every assignment that a course file names up to date, and works out each student's percentage. */
export async function gradeTerm(courseFile = "course.yaml", options: TermOptions = {}): Promise<TermGrades> {
  const { out, jobs, locate = true, onWait, onStart, onProgress, onSearch } = options;
  checkCounts({ jobs });
  const engine = lazyEngine(jobs);
  try {
    const { gradeWholeTerm } = await import("../class/term/grade-term.js");
    const graders = { examine: engine.examine, jobs, ...(locate && { locate: engine.locate }) };
    const { term, folder, pieces, toCome, warnings } = await gradeWholeTerm(courseFile, out, graders, {
      forPiece: (label) => ({
        waiting: onWait,
        started: ({ input, platform, wholeClass, handIns }, announcements) =>
          onStart?.({ label, path: input, platform, wholeClass, total: handIns.length, announcements }),
        examined: onProgress,
        searched: onSearch,
      }),
      engineDone: engine.close,
    });
    return { ...term, out: folder, runs: pieces.map(({ summary, ...run }) => run), toCome, warnings };
  } finally {
    await engine.close();
  }
}
