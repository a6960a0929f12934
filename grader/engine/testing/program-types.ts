import type { Drawing } from "../../../starter/kit/canvas/surface.js";
import type { CanvasTools, StandIn, Tools } from "../sandbox/tools.js";
import type { ScreenEvent } from "./current.js";

export type { Drawing, ScreenEvent, Tools };

/** How a run ended, short of a crash. */
export type Ending = "returned" | "exit" | "end-of-input";

export interface Call {
  args: unknown[];
  result: unknown;
  /** A statement at the top level made it, as the file was loaded. */
  atTopLevel: boolean;
}

/** Code that runs inside the sandbox. It travels as text, so it can use its parameters but no other name of the suite. */
export type Inside<Code, Result, Args extends unknown[] = []> = (code: Code, tools: Tools, ...args: Args) => Result;

/** A sandbox module's functions, as a suite calls them. Each returns a copy of its result, once any promise is kept. */
export type SandboxModule<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Awaited<Result>
    : never;
};

/**
 * A fresh copy of the student's program, in the sandbox. A crash, a runaway or a missing function fails the check
 * with its own message, so a suite deals only with answers.
 */
export interface Program<Code> {
  /** What the program declares. Objects from it are live: reading, changing and passing them back all work. */
  readonly code: Code;
  /** Whether it declares this function, class or `Class.method`. */
  has(name: string): boolean;
  /** A plain deep copy of one of its objects. */
  copy<Value>(value: Value): Value;

  /** Runs it as `rollcall run` does: the top level of each file, then `main`, then any timers. */
  run(): Ending;
  /** Runs `work`, in which calling `process.exit` or running out of input is an ending and not a failure. */
  endingOf(work: () => unknown): Ending;
  /** The functions of a *.sandbox.ts file in tests/. They run in the sandbox, where a long loop is ten times faster. */
  use<Module>(specifier: `./${string}.sandbox.js`): SandboxModule<Module>;
  /** Runs one small function in the sandbox, and returns a copy of its result. */
  inside<Result, Args extends unknown[]>(work: Inside<Code, Result, Args>, ...args: Args): Awaited<Result>;

  /** Queues lines for `readLine`. */
  type(...lines: string[]): void;
  /** Answers each `readLine` once the queue is empty. Undefined is the end of input. */
  onInput(answer: (prompt: string) => string | undefined): void;
  /** What it has printed and prompted. A typed line shows only as a line break. */
  readonly output: string;
  /** The same with the typed lines, as a terminal shows it. */
  readonly transcript: string;
  readonly events: readonly ScreenEvent[];
  clearOutput(): void;

  /** Puts a stand-in in place of a required function or `Class.method`, however the program declares or calls it. */
  swap(name: string, standIn: StandIn): void;
  /** The names in whose place a stand-in has run so far. */
  readonly standIns: readonly string[];
  /** Returns a list that gets a copy of each call as it ends. To watch a stand-in, swap it in first. */
  spy(name: string): Call[];

  /** The next calls of `Math.random` return these. Then the seeded draws go on. */
  queueDraws(draws: readonly number[]): void;
  queuedDrawsLeft(): number;
  /** Finds, for each result that `roll` can give, draws that make it give that result, whatever its formula. */
  learnDraws<Result>(roll: Inside<Code, Result>): Map<Result, number[]>;
  /** Calls `roll` many times, and counts each result. */
  tally<Result, Args extends unknown[]>(
    times: number,
    roll: Inside<Code, Result, Args>,
    ...args: Args
  ): Map<Result, number>;

  /** The canvas, and the game that `startGame` began. */
  readonly canvas: CanvasTools;
  /** Lets time pass for `Date` and for timers. */
  wait(milliseconds: number): void;
}
