import type { CompiledProgram } from "../compiler/compile-program.js";

/** What the guest can reach outside itself. There is nothing else. */
export interface RealmCallbacks {
  answer(question: string): string;
  draws(count: number): Float64Array;
  /** Asked now and then while the guest runs. */
  shouldStop(): boolean;
}

export type RealmResult =
  /** A promise or a `catch` can hide that memory ran out, so that is told apart from the reply. */
  | { reply: string; ranOutOfMemory?: boolean }
  /** The guest was interrupted, and can take another request. */
  | { interruptedAt: string }
  /** The guest had to be abandoned in the middle of something, and is of no more use. */
  | { crashed: "steps" | "stack" };

/** One fresh copy of a program, with the guest runtime around it. */
export interface Realm {
  /** The labels of the work that was already done when it began. */
  readonly prepared: readonly string[];
  /** Lets later realms of this program begin in the state that this one is in now. It is free to do nothing. */
  keepAsStart(prepared: readonly string[]): void;
  send(request: string): RealmResult;
  /** Runs the promise callbacks that are due. */
  runJobs(): RealmResult;
  stepsLeft: number;
  /** Has each probe in the program's loops report the next time that it is passed. */
  sampleLoops(): void;
  close(): void;
}

export type RealmFactory = (program: CompiledProgram, host: RealmCallbacks) => Realm;
