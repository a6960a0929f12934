// What a suite's code can use while it runs inside the sandbox. guest/tools.ts carries it out.
import type { Drawing } from "../../../starter/kit/canvas/surface.js";

export type GameState = "not started" | "running" | "stopped";

export interface CanvasTools {
  /** What has been drawn since the last look. It clears the canvas. */
  take(): Drawing[];
  /** What the game's `onDraw` draws on a cleared canvas. */
  frame(): Drawing[];
  /** Whether the program has called `startGame`, and then `stopGame`. */
  state(): GameState;
  /** Whether `startGame` was given this handler. */
  handles(name: "onTick" | "onClick" | "onKey"): boolean;
  /** A tenth of a second passes. Like `click` and `press`, it returns the frame that follows. */
  tick(): Drawing[];
  click(x: number, y: number): Drawing[];
  press(key: string): Drawing[];
}

// A stand-in is written for one particular function, whose parameters only the suite knows.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type StandIn = (this: any, ...args: any[]) => unknown;

export interface Tools {
  /** Calls `step` this many times, renewing the step budget as it goes, and returns the results. */
  repeat<Result>(times: number, step: (index: number) => Result): Result[];
  /** Like `repeat`, but counts how often each result came. */
  tally<Result>(times: number, step: (index: number) => Result): [result: Result, count: number][];
  /** Speeds up loops of 200 turns or more. What is made in one may ignore a stand-in that is swapped in later. */
  allowShortcuts(): void;
  /** Puts a stand-in in place of a required function or `Class.method`. Without one, puts the student's own back. */
  swap(name: string, standIn?: StandIn): void;
  /** Swaps each name for its stand-in. */
  swapAll(standIns: Record<string, StandIn>): void;
  /** Like `swap`, for a stand-in that wants to call the student's own function. */
  intercept(name: string, interceptor: (args: unknown[], self: unknown, original: StandIn) => unknown): void;
  /** For an interceptor that changes what the function does, so that a failure says so. `swap` does it by itself. */
  noteStandIn(name: string): void;
  /** The next calls of `Math.random` return these, in place of any that are still queued. */
  queueDraws(draws: readonly number[]): void;
  queuedDrawsLeft(): number;
  /** Notes what `Math.random` returns during `work`. */
  record<Result>(work: () => Result): { result: Result; draws: number[] };
  /** Lets time pass for `Date` and for timers. */
  wait(milliseconds: number): void;
  canvas: CanvasTools;
}
