import type { Platform } from "../record/hand-in.js";
import type { GradedClass } from "./graded-class.js";

export interface GradingStart {
  /** What is read. Absent if only the work that the results folder keeps is graded. */
  path?: string;
  platform: Platform;
  wholeClass: boolean;
  /** How many submissions there are to grade. */
  total: number;
  /** What the results folder remembered, and the deadline and the late penalty as they were understood. */
  announcements: string[];
}

export interface ProgressCallbacks<Start = GradingStart> {
  /** Called if another run has the results folder, which this one then waits for. */
  onWait?(message: string): void;
  /** Called once the download has been opened. */
  onStart?(start: Start): void;
  /** Called after each submission. */
  onProgress?(done: number, total: number): void;
  /** Called as the search for faulty lines starts, if any submission needs it, and after each. */
  onSearch?(done: number, total: number): void;
}

export interface GradeObserver extends ProgressCallbacks {
  /** The scores are final and written. Any search for faulty lines comes next, unless this gives false. */
  onScores?(graded: GradedClass): Promise<boolean | void>;
  /** The engine is not needed after this, so its memory can go before the last pages are made. */
  onEngineDone?(): Promise<void>;
}
