// What goes into the engine and what comes out. Both are plain data, so they can cross threads and be stored.
import type { Assignment } from "./assignment/schema.js";
import type { Diagnosis } from "./diagnosis.js";
import type { CheckResult } from "./result.js";
import type { Severity } from "./scoring/severities.js";
import type { SourceFile, SubmittedFile } from "./file-types.js";
import type { Solutions } from "./student-tests.js";

export interface Job {
  assignment: Assignment;
  /** Everything the student handed in. The engine picks the files to grade. */
  files: SubmittedFile[];
  /** `public` leaves out the hidden suite. */
  scope: "public" | "all";
  /** The course's secret seed. It varies the hidden suite only. */
  seed?: string;
  /** Grades only the criteria of this part. */
  part?: string;
  /** Optional lint checks that the course turns on, such as `variable-comments`. */
  extraLint?: string[];
  /** With these, the student's own tests are judged too. */
  solutions?: Solutions;
  /** Runs the checks last to first, which `verify` does to show that their order does not matter. */
  backwards?: boolean;
}

export interface Verdict extends CheckResult {
  criterion: string;
  /** A behaviour check that the untouched starter fails. A part earns nothing until it passes one. */
  showsWork?: boolean;
  /** How bad a failure is, where that is not the severity of its rule. */
  severity?: Severity;
  /** The suite chose the severity on seeing this failure, so nothing overrules it. */
  hasOwnSeverity?: boolean;
  /** How many separate faults the failure stands for. It is 1 unless stated. */
  occurrences?: number;
}

/** What the checks found, before any points or policy. It depends on the job alone. */
export interface Examination {
  status: "graded" | "missing" | "error";
  notes: string[];
  flags: string[];
  sources: SourceFile[];
  verdicts: Verdict[];
  diagnoses?: Diagnosis[];
  /** Why another run might find otherwise. Such an examination is not stored, and its score is not imported. */
  doubts?: string[];
  /** The share of the required functions that attempt their job, where faults are priced. */
  shareWritten?: number;
}

export function verdictsOf(criterion: { id: string }, { verdicts }: Examination): Verdict[] {
  return verdicts.filter((verdict) => verdict.criterion === criterion.id);
}
