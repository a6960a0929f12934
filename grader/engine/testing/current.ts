// What the running suite is about. Suites reach it only through the functions of rollcall/testing.
import type { Assignment } from "../../model/assignment/schema.js";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { RunawayHistory } from "../sandbox/budget.js";
import type { FailureDescription } from "../sandbox/describe-failure.js";
import type { RealmFactory } from "../sandbox/realm.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { SourceFile } from "../../model/file-types.js";
import type { Verdict } from "../../model/job.js";

export const PUBLIC_SEED = "public";

/** One thing that appeared on the program's screen. */
export interface ScreenEvent {
  kind: "printed" | "prompted" | "typed";
  text: string;
}

/** The submission being examined, and what its checks have found out so far. */
export interface Submission {
  assignment: Assignment;
  sources: SourceFile[];
  program: CompiledProgram;
  realms: RealmFactory;
  seed: string;
  runaways: RunawayHistory;
  /** The first time that a limit stopped it although it may have been only slow. */
  slowness?: FailureDescription;
  /** Top-level statements (`path:line`) and whole files (`path`) that fail to load, and so are left out. */
  leftOut: Map<string, FailureDescription>;
  /** What checks want staff to look at. */
  flags: Set<string>;
  /** For a replay: told of each fresh start of the program, and of all that it shows. */
  watcher?: (event: ScreenEvent | { kind: "started" }) => void;
}

export interface CheckState {
  rows: Record<string, string>;
  hint?: string;
  weight?: number;
  pricing?: Pick<Verdict, "rule" | "severity">;
  sandboxes: Sandbox[];
  /** The one that was used last, whose last call a failure points at. */
  latest?: Sandbox;
  /** For the step view: which one that was at each failure, by its message. */
  failedRuns?: Map<string, Sandbox | undefined>;
}

let submission: Submission | undefined;
let check: CheckState = { rows: {}, sandboxes: [] };

export function newSubmission(parts: Omit<Submission, "runaways" | "leftOut" | "flags" | "seed">): Submission {
  return {
    ...parts,
    seed: PUBLIC_SEED,
    runaways: new RunawayHistory(parts.program.stepBudget),
    leftOut: new Map(),
    flags: new Set(),
  };
}

export function setSubmission(next: Submission): void {
  submission = next;
}

export function currentSubmission(): Submission {
  if (submission) return submission;
  throw new Error('rollcall/testing works only in a suite that rollcall runs, or jest with the preset "rollcall".');
}

export function currentCheck(): CheckState {
  return check;
}

/** Closes the programs that the check loaded, and returns what it had said about itself. */
export function finishCheck(): CheckState {
  const finished = check;
  for (const sandbox of finished.sandboxes) sandbox.close();
  check = { rows: {}, sandboxes: [] };
  return finished;
}
