import type { Download, Shape } from "../downloads/open-download.js";
import type { PolicyOptions } from "../policy/policy.js";

export interface GradeRequest extends PolicyOptions {
  input: string;
  shape?: Shape;
  jobs?: number;
  /** Each is `STUDENT=PATH`. */
  replace?: string[];
  add?: string[];
}

export interface GradeObserver {
  started?(download: Download, announcements: string[]): void;
  examined?(done: number, total: number): void;
  /** The engine is not needed after this, so its memory can go before the pages are made. */
  examinedAll?(): Promise<void>;
}
