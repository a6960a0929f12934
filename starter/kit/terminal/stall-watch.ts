// While a game has the terminal, Ctrl-C is only a key, and a program stuck in a loop never reads it. So another
// thread watches for that, and interrupts the loop to end the program.
import { Worker } from "node:worker_threads";
import { releaseTerminal } from "./holder.js";

/** Counted in processor time, so that a busy machine, a breakpoint or a wait for input is never a stall. */
const STALL_SECONDS = 5;
const BEAT_MS = 250;
const INTERRUPT = "rollcall.interrupt";

export interface StallWatchData {
  beats: Int32Array;
  beatMs: number;
  stallSeconds: number;
  /** The key, for `Symbol.for`, of the global function to call on the stalled thread. */
  interrupt: string;
}

let isWatching = false;

export function watchForStalls(): void {
  if (isWatching) return;
  isWatching = true;
  const beats = new Int32Array(new SharedArrayBuffer(4));
  setInterval(() => Atomics.add(beats, 0, 1), BEAT_MS).unref();
  Object.assign(globalThis, { [Symbol.for(INTERRUPT)]: endStalledProgram });
  const workerData: StallWatchData = { beats, beatMs: BEAT_MS, stallSeconds: STALL_SECONDS, interrupt: INTERRUPT };
  new Worker(new URL("./stall-watch-thread.js", import.meta.url), { workerData, execArgv: [] })
    // A Node built without the inspector cannot interrupt, and the game is still worth playing.
    .on("error", () => {})
    .unref();
}

/** Runs on top of the stalled code, so the error's stack leads to the loop. */
function endStalledProgram(): void {
  const error = new Error(`The program was stuck for ${STALL_SECONDS} seconds. Look for a loop that never ends.`);
  releaseTerminal();
  // A throw would go to the other thread, so those who report errors are told directly.
  if (!process.emit("uncaughtException", error)) console.error(error);
  releaseTerminal();
  process.exit(1);
}
