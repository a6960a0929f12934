// What guest/recorder.entry.ts tells engine/steps/. The realm's host takes these before the sandbox sees them.

/** The global that the probes call. */
export const RECORDER = "__steps";
/** Begins a report, where any other question begins with a bracket. */
export const REPORT_MARK = "@";
/** The answer that asks for no more reports. */
export const ENOUGH = "enough";

/** The number of a probe, and the value of each of its names. `null` is for a name that has no value yet. */
export type ScopeReport = [probe: number, values: (string | null)[]];

export interface StepReport {
  /** `end` is no step. It gives the variables that a file's top level ends with. */
  event: "call" | "line" | "return" | "throw" | "end";
  /** Numbers that no other call has. */
  frame: number;
  caller?: number;
  value?: string;
  /** This call's, and then its nearest callers'. */
  scopes: ScopeReport[];
  globals?: ScopeReport;
}
