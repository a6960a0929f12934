// The thread that stall-watch.ts starts.
import { Session } from "node:inspector";
import vm from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import type { StallEvent, StallWatchData } from "./stall-watch.js";

const LOOK_MS = 100;
/** A program counts as busy once it has worked this long without a beat. */
const BUSY_SECONDS = 0.5;
/** How long the program gets to say where it was. */
const REPORT_MS = 1000;

const { beats, stallSeconds, interrupt } = workerData as StallWatchData;

for (;;) {
  const beat = Atomics.load(beats, 0);
  if (staysBusy(beat, BUSY_SECONDS)) followUntil(beat);
}

function followUntil(beat: number): void {
  const follow = (): void => {
    tell("begun");
    while (staysBusy(beat, stallSeconds, () => tell("busy"))) tell("stalled");
  };
  try {
    // This is the one way for a thread to hear Ctrl-C, and it works on Windows too.
    vm.runInNewContext("follow()", { follow }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    const lastBeat = Atomics.load(beats, 0);
    tell("ctrl-c");
    // A program that has just begun to wait for input cannot be interrupted, and must end all the same.
    Atomics.wait(beats, 0, lastBeat, REPORT_MS);
    process.kill(process.pid, "SIGINT");
  }
  // The main thread must now listen for Ctrl-C again.
  parentPort!.postMessage(null);
}

/** Waits until the process has worked for so long, or until the next beat. Returns whether the work came first. */
function staysBusy(beat: number, seconds: number, onLook?: () => void): boolean {
  const start = process.cpuUsage();
  for (let looks = 1; ; looks++) {
    Atomics.wait(beats, 0, beat, LOOK_MS);
    if (Atomics.load(beats, 0) !== beat) return false;
    onLook?.();
    const { user, system } = process.cpuUsage(start);
    // This thread's own use of the processor adds up during a long wait for input, but is a tiny share of it.
    if ((user + system) / 1e6 >= Math.max(seconds, (looks * LOOK_MS) / 1000 / 50)) return true;
  }
}

function tell(event: StallEvent): void {
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: `globalThis[Symbol.for(${JSON.stringify(interrupt)})]("${event}")` });
  session.disconnect();
}
