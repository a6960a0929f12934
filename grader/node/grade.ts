import fs from "node:fs";
import type { GradedClass } from "../class/grade/graded-class.js";
import type { ProgressCallbacks } from "../class/grade/observer.js";
import type { GradeRequest } from "../class/grade/request.js";
import type { StudentResult } from "../class/policy/student-result.js";
import type { SkippedEntry } from "../class/record/hand-in.js";
import type { ScoreChange } from "../class/store/score-changes.js";
import type { ClassResult } from "../model/result.js";
import { UserError } from "../util/user-error.js";
import { checkCounts } from "./counts.js";
import { lazyEngine } from "./lazy-engine.js";

const GRACE_MOVED =
  'Some students spend more or fewer grace days than before, which can change later assignments. Run "rollcall term".';

/** Apart from the callbacks, each is the flag of `rollcall grade` with the same name. */
export interface GradeOptions extends ProgressCallbacks {
  /** The results folder. Without it, nothing is written. */
  out?: string;
  /** The path of course.yaml. False drops the one that `out` remembers, as `--no-course` does. */
  course?: string | false;
  /** Drops what `out` remembers, and counts this download alone. */
  fresh?: boolean;
  part?: string;
  /** How many submissions to grade at once. The default is one for each core. */
  jobs?: number;
  /** The path of your own export of the platform's gradebook, to fill in a copy of. */
  gradebook?: string;
  /** The heading of the column to fill in it. */
  column?: string;
  /** Each is `STUDENT=PATH`. */
  replace?: string[];
  add?: string[];
  /** Whether the path is one submission or a class, where rollcall would guess wrongly. */
  as?: "one" | "class";
  /** False skips the search for faulty lines, as `--no-locate` does. It changes no score. */
  locate?: boolean;
  /** Called once the scores are final and written. The search for faulty lines comes next, unless this gives false. */
  onScores?(grades: Grades): boolean | void | Promise<boolean | void>;
}

/** What `rollcall grade --json` prints, and what it says beside that. */
export interface Grades extends ClassResult {
  submissions: StudentResult[];
  /** False if the path was one student's work. */
  wholeClass: boolean;
  /** Entries of the download that were not graded, each with the reason. */
  skipped: SkippedEntry[];
  /** The scores that differ from the last run's. Absent unless `out` held earlier results. */
  changes?: ScoreChange[];
  warnings: string[];
  /** What to do on the platform with the files in `out`, in order. */
  importSteps: string[];
}

/**
 * Grades whatever is at `path`: a platform's download, a folder of submissions, or one student's work. What is left out,
 * `path` included, is what the folder `out` remembers.
 */
export function grade(assignment: string, path?: string, options: GradeOptions = {}): Promise<Grades> {
  return run(assignment, { input: path }, options);
}

/** Grades a results folder again, with the assignment, download and options that it remembers. */
export function regrade(results: string, options: Omit<GradeOptions, "out"> = {}): Promise<Grades> {
  return run(undefined, {}, { ...options, out: results });
}

/**
 * Scores a results folder again after a change to marks or to the course file. It reads no download, and runs a program
 * only if no stored examination fits it.
 */
export function rescore(
  results: string,
  options: Pick<GradeOptions, "gradebook" | "onWait" | "onStart"> = {},
): Promise<Grades> {
  return run(undefined, { quick: true }, { ...options, out: results, locate: false });
}

async function run(name: string | undefined, source: Partial<GradeRequest>, options: GradeOptions): Promise<Grades> {
  const { out, course, gradebook, as, locate = true, ...rest } = options;
  const { onWait, onStart, onProgress, onScores, onSearch, ...sameNames } = rest;
  checkCounts({ jobs: options.jobs });
  if (gradebook !== undefined && out === undefined) {
    throw new UserError("The filled-in gradebook goes into the results folder. Add --out and a folder.");
  }
  const engine = lazyEngine(options.jobs);
  try {
    // With no stored results, the engine is sure to be needed, and it can load while the download is opened.
    if (source.input !== undefined && (out === undefined || !fs.existsSync(out))) await engine.startEarly();
    const { findAssignment } = await import("../host/load-assignment.js");
    const { gradeClass } = await import("../class/grade/grade-class.js");
    const { classResultOf } = await import("../class/grade/graded-class.js");
    const { assignmentOfResults } = await import("../class/grade/recall-options.js");

    const assignment = name === undefined ? assignmentOfResults(out!) : findAssignment(name);
    const paths = { outFolder: out, courseFile: course || undefined, gradebookFile: gradebook };
    const request = { ...sameNames, ...source, ...paths, assignment, shape: as, noCourse: course === false };
    const gradesOf = (graded: GradedClass): Grades => {
      const { wholeClass, record, changes, movesGrace, importSteps = [] } = graded;
      const warnings = [...graded.warnings, ...(movesGrace ? [GRACE_MOVED] : [])];
      return { ...classResultOf(graded), wholeClass, skipped: record.skipped, changes, warnings, importSteps };
    };
    const graded = await gradeClass({ ...request, ...(locate && { locate: engine.locate }) }, engine.examine, {
      ...{ onWait, onStart, onProgress, onSearch },
      onScores: async (scored) => onScores?.(gradesOf(scored)),
      onEngineDone: engine.close,
    });
    return gradesOf(graded);
  } finally {
    await engine.close();
  }
}

/** Grades one student's file, folder or zip. */
export async function gradeSubmission(
  assignment: string,
  path: string,
  { course, part, jobs, locate }: Pick<GradeOptions, "course" | "part" | "jobs" | "locate"> = {},
): Promise<StudentResult> {
  const { submissions } = await grade(assignment, path, { course, part, jobs, locate, as: "one" });
  return submissions[0];
}
