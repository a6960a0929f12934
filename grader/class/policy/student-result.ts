import type { SubmissionResult } from "../../model/result.js";
import type { KeptFile } from "../record/kept-files.js";
import type { Identity } from "./students/identity.js";

/** A rubric item or a comment from the marking page. */
export interface Annotation {
  text: string;
  /** An item counts once, so only its first use has them. */
  points?: number;
  /** Without one, the points count on the total. */
  criterion?: string;
  file?: string;
  line?: number;
  /** The line that it was on, if the work has changed and no longer has that line. */
  code?: string;
}

/** One student's final result, after the course's policy and people's marks. */
export interface StudentResult extends SubmissionResult, Identity {
  /** Their id in the roster. */
  rosterId?: string;
  /** From the roster. */
  section?: string;
  /** The hand-in that was graded, which in a group may be another member's. Absent if there is none. */
  handInId?: string;
  /** Changes when the graded files do. Marks sheets carry it. */
  version: string;
  /** Absent for work that is on time or has no deadline. */
  late?: "late" | "late, by an unknown time" | "unknown";
  /** Started days after their own deadline, whether or not grace days paid for them. */
  daysLate?: number;
  /** Their own deadline, if they have an extension. */
  extendedTo?: string;
  /** Where the course has grace days: those spent on this work, and those left after it. It is among the notes too. */
  grace?: { used: number; left: number };
  /** The earliest first. Absent unless there are several. */
  attempts?: AttemptResult[];
  /** They have nothing to grade, but have until this time, in ISO 8601. */
  notDueUntil?: string;
  /** They have nothing to grade, and the course gives 0 for that. */
  zeroForMissing?: boolean;
  /** What markers wrote. They are among the notes too. */
  comments?: string[];
  /** These are among the notes too. */
  annotations?: Annotation[];
  /** Markers disagree, so the score is kept out of import files. */
  unsettled?: boolean;
  /** Why it is not sure that this is the student's work or grade, which also keeps it out. They are among the flags too. */
  doubts?: string[];
  /** The course file or the platform's export has the student as excused. */
  excused?: boolean;
}

export interface AttemptResult {
  /** From 1. */
  number: number;
  /** In ISO 8601, where it is known. With no offset, it is in the course's zone. */
  submittedAt?: string;
  daysLate?: number;
  /** By the checks, after its own lateness and before people's marks. */
  score: number | null;
  /** The result's criteria and code are this attempt's. */
  counts: boolean;
  /** The graded files. `readKeptFiles` reads them. */
  files: KeptFile[];
  /** For staff only: the checks that it passes and the attempt before failed, and the other way round. */
  fixed?: string[];
  broken?: string[];
}

export function annotationText({ text, file, line }: Annotation): string {
  return line ? `${file}:${line}  ${text}` : text;
}

/** All that markers wrote, in sheets and on the marking page, for a platform's or a spreadsheet's column. */
export function markersComments({ comments = [], annotations = [] }: StudentResult): string[] {
  return [...comments, ...annotations.map(annotationText)];
}
