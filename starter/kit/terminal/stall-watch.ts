// A program that is stuck in a loop reads no key and hears no signal. So another thread watches for that, and
// interrupts the loop. A game is then ended, since Ctrl-C is only a key while it has the terminal.
import { Worker } from "node:worker_threads";
import { beat, countBeats } from "./heartbeat.js";
import { isTerminalHeld, releaseTerminal } from "./holder.js";

/** Counted in processor time, so that a busy machine, a breakpoint or a wait for input is never a stall. */
export const STALL_SECONDS = 5;
const BEAT_MS = 250;
const INTERRUPT = "rollcall.interrupt";

/** A stretch of work without a pause has `begun`, is still `busy`, has `stalled` for some seconds, or met `ctrl-c`. */
export type StallEvent = "begun" | "busy" | "stalled" | "ctrl-c";

export interface StallWatchData {
  beats: Int32Array;
  stallSeconds: number;
  /** The key, for `Symbol.for`, of the global function to call on the stalled thread. */
  interrupt: string;
}

let beats: Int32Array | undefined;
let listener: ((event: StallEvent) => void) | undefined;

/** `onEvent` runs on top of the busy code, so a stack that it takes leads to the loop. */
export function watchForStalls(onEvent?: (event: StallEvent) => void): void {
  listener ??= onEvent;
  if (beats) return;
  beats = countBeats();
  setInterval(beat, BEAT_MS).unref();
  Object.assign(globalThis, { [Symbol.for(INTERRUPT)]: onInterrupt });
  const workerData: StallWatchData = { beats, stallSeconds: STALL_SECONDS, interrupt: INTERRUPT };
  new Worker(new URL("./stall-watch-thread.js", import.meta.url), { workerData, execArgv: [] })
    .on("message", listenForCtrlCAgain)
    // A Node built without the inspector cannot interrupt, and the program is still worth running.
    .on("error", () => {})
    .unref();
}

function onInterrupt(event: StallEvent): void {
  if (event === "stalled" && isTerminalHeld()) endStalledGame();
  if (event === "ctrl-c") releaseTerminal();
  listener?.(event);
  if (event !== "ctrl-c") return;
  // The other thread ends the process at this beat. If this one did, Node would print that it waits for a debugger.
  beat();
  Atomics.notify(beats!, 0);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STALL_SECONDS * 1000);
}

function endStalledGame(): void {
  const error = new Error(`The program was stuck for ${STALL_SECONDS} seconds. Look for a loop that never ends.`);
  releaseTerminal();
  // A throw would go to the other thread, so those who report errors are told directly.
  if (!process.emit("uncaughtException", error)) console.error(error);
  releaseTerminal();
  process.exit(1);
}

/** When the other thread stops listening for the signal, Node forgets that this one was listening too. */
function listenForCtrlCAgain(): void {
  const listeners = process.rawListeners("SIGINT") as NodeJS.SignalsListener[];
  process.removeAllListeners("SIGINT");
  for (const each of listeners) process.on("SIGINT", each);
}
