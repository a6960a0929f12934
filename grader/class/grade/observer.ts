import type { Download } from "../downloads/open-download.js";
import type { GradedClass } from "./graded-class.js";

export interface GradeObserver {
  started?(download: Download, announcements: string[]): void;
  examined?(done: number, total: number): void;
  /** The scores are final and written. Any search for faulty lines comes next, unless this gives false. */
  scored?(graded: GradedClass): Promise<boolean | void>;
  searched?(done: number, total: number): void;
  /** The engine is not needed after this, so its memory can go before the last pages are made. */
  engineDone?(): Promise<void>;
}
