// A run of a program, step by step. It is plain data: the engine makes it, and the terminal and the page show it.
import type { Assignment } from "../assignment/schema.js";
import type { SourceFile, SubmittedFile } from "../file-types.js";
import type { Job, Verdict } from "../job.js";

export const MOST_STEPS = 5000;
export const MOST_OUTPUT = 100_000;

/** What to step through: a file by itself, an assignment's program, or one check of it. */
export type Subject =
  | { entry: string; files: SubmittedFile[] }
  | { assignment: Assignment; files: SubmittedFile[] }
  | (Job & { check: string });

/** All that decides how a run goes. The same choices give the same steps, so a change is a new recording. */
export interface Choices {
  seed: number;
  /** For each random number in turn, the face that it is to give a die. The seed decides the others. */
  dice: (number | undefined)[];
  /** The lines that are typed. `null` ends the input. */
  input: (string | null)[];
  /** Which of a check's runs of the program, from 0. Without it, the one that failed. */
  run?: number;
}

export const NO_CHOICES: Choices = { seed: 0, dice: [], input: [] };

export interface Variable {
  name: string;
  value: string;
}

/** One call of a function, or one run of a file's top level. */
export interface Call {
  /** Such as `judge(7, 4)`, or the file's path. */
  label: string;
  name: string;
  file: string;
  /** How many calls it is inside. */
  depth: number;
  /** Its index in `calls`, and the line that it waits at. */
  caller?: { call: number; line: number };
}

export interface Step {
  /** `line`: the line is about to run. `end` is the last step, and only that. */
  event: "call" | "line" | "return" | "throw" | "end";
  /** An index in `calls`. A run in which none of the program ran has none. */
  call?: number;
  line?: number;
  /** What is returned or thrown. */
  value?: string;
  /** The variables of this call, and then of its nearest callers. */
  scopes: Variable[][];
  /** Those of the file's top level, when this call is a function's. */
  globals: Variable[];
  /** How much of the output there is by now, in characters, and how many numbers were drawn and lines typed. */
  printed: number;
  draws: number;
  inputs: number;
}

export interface Ending {
  /** `waiting` for a line to be typed, or `cut` off by a limit on the recording. */
  kind: "finished" | "failed" | "waiting" | "cut";
  message: string;
  hint?: string;
}

export interface Recording {
  sources: SourceFile[];
  calls: Call[];
  steps: Step[];
  /** What the program printed, with what was typed. */
  output: string;
  ending: Ending;
  /** A check chooses its own dice and input. `run` counts from 0. */
  check?: { verdict: Verdict; run: number; runs: number };
}
