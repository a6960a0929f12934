import type { Term } from "../class/gradebook/term.js";
import type { TermCallbacks } from "../class/term/grade-term.js";
import type { AssignmentRun } from "../class/term/update-item.js";
import { checkCounts } from "./counts.js";
import { lazyEngine } from "./lazy-engine.js";

/** Apart from the callbacks, each is the flag of `rollcall term` with the same name. */
export interface TermOptions extends TermCallbacks {
  /** The folder for the term's table and pages. The default is `term`, beside the course file. */
  out?: string;
  jobs?: number;
  locate?: boolean;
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

/** Brings every assignment that a course file names up to date, and works out each student's percentage. */
export async function gradeTerm(courseFile = "course.yaml", options: TermOptions = {}): Promise<TermGrades> {
  const { out, jobs, locate = true, ...callbacks } = options;
  checkCounts({ jobs });
  const engine = lazyEngine(jobs);
  try {
    const { gradeWholeTerm } = await import("../class/term/grade-term.js");
    const ready = { ...engine, jobs, locate: locate ? engine.locate : undefined };
    const { term, folder, items, toCome, warnings } = await gradeWholeTerm(courseFile, out, ready, callbacks);
    return { ...term, out: folder, runs: items.map(({ summary, ...run }) => run), toCome, warnings };
  } finally {
    await engine.close();
  }
}
