import type { Shape } from "../downloads/open-download.js";
import type { PolicyOptions } from "../policy/policy.js";
import type { Locate } from "./class-search.js";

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
