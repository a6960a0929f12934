import type { Shape } from "../downloads/open-download.js";
import type { PolicyOptions } from "../policy/policy.js";
import type { Locate } from "./class-search.js";

export interface GradeRequest extends PolicyOptions {
  /** Without it, the download that the results folder remembers, or else the work that it keeps. */
  input?: string;
  shape?: Shape;
  jobs?: number;
  /** Each is `STUDENT=PATH`. */
  replace?: string[];
  add?: string[];
  /** Without it, there is no search for faulty lines. */
  locate?: Locate;
  /** Drops the course file that the folder remembers. */
  noCourse?: boolean;
  /** Drops all that the folder remembers, and sets aside the attempts of earlier downloads. */
  fresh?: boolean;
  /** Reads no download, and takes stored examinations even if another build of rollcall made them. */
  quick?: boolean;
}
