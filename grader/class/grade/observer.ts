import type { GradedClass } from "./graded-class.js";
import type { DownloadToGrade } from "./read-download.js";

export interface GradeObserver {
  /** Another run has the results folder. */
  waiting?(message: string): void;
  started?(download: DownloadToGrade, announcements: string[]): void;
  examined?(done: number, total: number): void;
  /** The scores are final and written. Any search for faulty lines comes next, unless this gives false. */
  scored?(graded: GradedClass): Promise<boolean | void>;
  searched?(done: number, total: number): void;
  /** The engine is not needed after this, so its memory can go before the last pages are made. */
  engineDone?(): Promise<void>;
}
