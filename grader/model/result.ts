// The result of grading, as `--json` prints it. docs/formats.md describes it; fields are added, never renamed.
import type { Diagnosis } from "./diagnosis.js";
import type { Severity } from "./scoring/severities.js";

export const RESULT_FORMAT_VERSION = 1;

/** Something the compiler or a lint rule found on one line. */
export interface Finding {
  message: string;
  /** The file's path as it was handed in. */
  file?: string;
  line?: number;
}

export interface CheckResult {
  /** A sentence about the student's program, unique within its criterion. */
  name: string;
  status: "passed" | "failed" | "voided";
  /** `tests`: it judges the student's own tests, and not their program. */
  kind: "compiler" | "lint" | "behaviour" | "tests";
  /** Students can run public checks themselves. Compiler and lint checks are public. */
  visibility: "public" | "hidden";
  /** The rule that it tries, or that its failure is charged to. */
  rule?: string;
  /** Its share of the criterion's points, against the other checks. It is 1 unless stated. */
  weight?: number;
  /** The share of the check, above 0 and below 1, that a failed check earns all the same. */
  credit?: number;
  /** What was tried, expected and got. Plain text, often several lines. */
  message?: string;
  hint?: string;
  file?: string;
  line?: number;
  /** Every place that a compiler or lint check found. `message` already lists them. */
  findings?: Finding[];
}

export interface CriterionResult {
  id: string;
  title: string;
  score: number;
  maxScore: number;
  part?: string;
  extraCredit?: boolean;
  /** Marked by a person. It has no checks, and scores 0 until then. */
  manual?: boolean;
  /** A person gave this score. */
  marked?: boolean;
  /** Why the score is not simply what the checks add up to. */
  note?: string;
  checks: CheckResult[];
}

/** A change to the total. The criteria's scores and the adjustments' points add up to the score. */
export interface Adjustment {
  /** `faults`: what they cost beyond the points of their own criteria. */
  kind: "faults" | "must-pass" | "rubric" | "late" | "attempts" | "override" | "staff";
  points: number;
  reason: string;
  part?: string;
}

/** What one fault took from the score. */
export interface Cost {
  /** The rule that is broken, or the criterion that lost the points. */
  title: string;
  points: number;
  rule?: string;
  severity?: Severity;
  /** Where it shows. A ceiling on the whole score has none. */
  criteria: string[];
  /** `hidden` if only hidden checks found it. */
  visibility: "public" | "hidden";
}

/** The one thing to fix first. It has no place only if its check has none, or the course keeps that back. */
export interface FirstStep {
  message: string;
  hint?: string;
  file?: string;
  line?: number;
}

export interface SubmissionResult {
  id: string;
  /** `missing`: nothing to grade. `error`: the grader failed, and the score is null. */
  status: "graded" | "missing" | "error";
  score: number | null;
  /** Leaves out extra credit. */
  maxScore: number;
  notes: string[];
  /** Reasons for a person to look at this submission. For staff only. */
  flags: string[];
  criteria: CriterionResult[];
  adjustments?: Adjustment[];
  /** Where faults are priced. They add up to what the criteria and the `faults` adjustments leave of `maxScore`. */
  costs?: Cost[];
  /** Absent if nothing fails. */
  firstStep?: FirstStep;
  /** The mistakes that were found behind its failed checks. */
  diagnoses?: Diagnosis[];
}

export interface ClassResult {
  formatVersion: typeof RESULT_FORMAT_VERSION;
  assignment: string;
  submissions: SubmissionResult[];
}
