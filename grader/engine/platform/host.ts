// The one way out of the engine. grader/host/ carries it out with Node, and grader/web/host/ in a browser.
import type { expect } from "expect";
import type * as circus from "jest-circus";

/** All that the engine asks of the platform that it runs on. */
export interface Host {
  /** Starts a thread that calls `setHost` and `loadTools(kind)`, and then answers each task with `replyTo`. */
  startThread(kind: string): Thread;
  /** How many megabytes of stack this thread has, if that is known. */
  stackMegabytes?: number;
  /** Set where no thread has the stack that grading allows, as in a browser: the bytes that QuickJS may use. */
  shallowStackBytes?: number;
  /** Whether the task that this thread is doing has been cancelled. Only a search asks. */
  isTaskCancelled(): boolean;
  /** For a thread that hears of a cancellation only while it is at rest. */
  receiveMessages?(): Promise<void>;
  /** Gives up on work that cannot be counted in steps, by throwing OutOfTime. */
  withTimeLimit<Result>(seconds: number, work: () => Result): Result;

  /** The folder of rollcall itself. The sandbox's scripts and the type libraries are found from there. */
  packageRoot: string;
  files: Files;
  /** Runs the loader that comes with QuickJS, which has a version for each platform. */
  loadQuickJs(settings: object): Promise<unknown>;
  /** jest's runner and its matchers. Both import Node's modules, so a browser needs them bundled with stand-ins. */
  loadJest(): { circus: typeof circus; expect: typeof expect };
  /** The exports of runner/analyse-code.ts, if the host has a build of it that loads faster than its files do. */
  bundledAnalyser?(): unknown;
  /** What a suite imports that is neither rollcall's nor a TypeScript file: a package, or one of Node's modules. */
  requireForSuite(specifier: string, suiteFile: string): unknown;

  /** Any value as text, as Node's `util.inspect` writes it. */
  inspect(value: unknown, options?: object): string;
  /** A new console. It gives the text that Node's would print for `console[method](...args)`. */
  newConsole(): (method: string, args: unknown[]) => string;
}

/** A worker thread, as the one that gives it tasks sees it. It is given one at a time. */
export interface Thread {
  /** Both the task and what comes of it are plain data. */
  run(task: unknown): Promise<unknown>;
  /** Lets the task that it is doing end early, if it will. */
  cancel(): void;
  /** After any failure, its state is not trusted with another grade. */
  readonly hasFailed: boolean;
  stop(): Promise<void>;
}

export type TaskReply = { output: unknown } | { error: string; isUserError: boolean };

/** Read-only, and never a student's. Paths are absolute, with forward slashes. */
export interface Files {
  exists(path: string): boolean;
  read(path: string): Uint8Array;
  /** The path with its links followed. */
  realPath(path: string): string;
}

export class OutOfTime extends Error {}

let current: Host | undefined;

/** Each thread calls this before it does any of the engine's work. */
export function setHost(next: Host): void {
  current = next;
}

export function host(): Host {
  if (current) return current;
  throw new Error("The engine has no host on this thread. Call setHost first.");
}
