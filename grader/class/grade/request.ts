import type { Download, Shape } from "../downloads/open-download.js";
import type { PolicyOptions } from "../policy/policy.js";
import type { Locate } from "./class-search.js";
import type { GradedClass } from "./graded-class.js";

export interface GradeRequest extends PolicyOptions {
  input: string;
  shape?: Shape;
  jobs?: number;
  /** Each is `STUDENT=PATH`. */
  replace?: string[];
  add?: string[];
  /** Without it, there is no search for faulty lines. */
  locate?: Locate;
}

export interface GradeObserver {
  started?(download: Download, announcements: string[]): void;
  examined?(done: number, total: number): void;
  /** The scores are final and written. Any search for faulty lines comes next, unless this gives false. */
  scored?(graded: GradedClass): Promise<boolean | void>;
  searched?(done: number, total: number): void;
  /** The engine is not needed after this, so its memory can go before the last pages are made. */
  engineDone?(): Promise<void>;
}
