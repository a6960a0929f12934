// What the class report holds for its script. A student is named by their place in `students`.
import type { SourceFile } from "../../../../model/file-types.js";
import type { StudentResult } from "../../../policy/student-result.js";
import type { SkippedEntry } from "../../../record/hand-in.js";
import type { LoggedChange } from "../../../store/score-log.js";
import type { Block } from "../../similarity/similar-pairs.js";
import type { ListedStudent } from "../staff/listed-student.js";

export interface ReportStudent extends ListedStudent {
  score: number | null;
  remarks: string[];
  /** For each criterion. Null where there is no score to show. */
  points: (number | null)[];
}

export interface Concern {
  id: string;
  title: string;
  isUrgent?: boolean;
  /** Students with the same reason share a row. */
  rows: { reason: string; students: number[] }[];
}

export interface Spread {
  graded: number;
  maxScore: number;
  figures: Record<string, number>;
  /** How many scores are in each tenth of the maximum, and then how many are full marks. */
  bands: number[];
  /** For each criterion. A manual one counts only the work that is marked, and is null while none is. */
  means: (number | null)[];
}

export interface CommonMistake {
  id: string;
  text: string;
  isUnwritten: boolean;
  criteria: string[];
  students: number[];
  /** As the first of the students met it. */
  example?: { check: string; message: string };
}

export interface Pair {
  id: string;
  /** The two that are shown, and then any others who have the same program as both. */
  students: number[];
  share: number;
  blocks: Block[];
}

export interface ReportData {
  title: string;
  criteria: { id: string; title: string; points: number; extraCredit?: boolean }[];
  students: ReportStudent[];
  concerns: Concern[];
  skipped: { entries: SkippedEntry[]; total: number };
  /** Absent if nothing was graded. */
  spread?: Spread;
  /** The commonest come first. */
  mistakes: CommonMistake[];
  similar: { pairs: Pair[]; found: number; failure?: string };
}

/** One student's work. It is packed in the report, and unpacked only when it is opened. */
export interface StudentWork {
  result: StudentResult;
  files: SourceFile[];
  /** What was handed in and not graded, where a person may need to read it. */
  ungraded: SourceFile[];
  /** The graded files of each of the result's attempts. */
  attemptFiles: SourceFile[][];
  /** The earliest first. */
  history: LoggedChange[];
  /** Their own page, from the report's folder. */
  pagePath: string;
  isRedacted: boolean;
  /** The command that plays the program, and by `checkKey` those that replay failed checks. */
  commands?: { run: string; replay: Record<string, string> };
}

/** The ids of the texts in the report. */
export const EMBEDDED = {
  report: "report-data",
  dictionary: "dictionary",
  workOf: (student: number): string => `work-${student}`,
};
