import type { SubmissionResult } from "../../model/result.js";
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
  /** The hand-in that was graded, which in a group may be another member's. Absent if there is none. */
  handInId?: string;
  /** Changes when the graded files do. Marks sheets carry it. */
  version: string;
  /** Absent for work that is on time or has no deadline. */
  late?: "late" | "late, by an unknown time" | "unknown";
  /** What markers wrote. They are among the notes too. */
  comments?: string[];
  /** These are among the notes too. */
  annotations?: Annotation[];
  /** Markers disagree, so the score is kept out of import files. */
  unsettled?: boolean;
  /** Why it is not sure that this is the student's work or grade, which also keeps it out. They are among the flags too. */
  doubts?: string[];
  /** The platform's export has the student as excused. */
  excused?: boolean;
}
