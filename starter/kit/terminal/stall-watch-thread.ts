// The thread that stall-watch.ts starts.
import { Session } from "node:inspector";
import { workerData } from "node:worker_threads";
import type { StallWatchData } from "./stall-watch.js";

const { beats, beatMs, stallSeconds, interrupt } = workerData as StallWatchData;

let lastBeat = Atomics.load(beats, 0);
let usageAtLastBeat = process.cpuUsage();
let looksSinceLastBeat = 0;

setInterval(() => {
  const beat = Atomics.load(beats, 0);
  if (beat !== lastBeat) [lastBeat, usageAtLastBeat, looksSinceLastBeat] = [beat, process.cpuUsage(), 0];
  const { user, system } = process.cpuUsage(usageAtLastBeat);
  const busySeconds = (user + system) / 1e6;
  const passedSeconds = (looksSinceLastBeat++ * beatMs) / 1000;
  // This thread's own use of the processor adds up during a long wait for input, but is a tiny share of it.
  if (busySeconds < stallSeconds || busySeconds < passedSeconds / 50) return;
  usageAtLastBeat = process.cpuUsage();
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: `globalThis[Symbol.for(${JSON.stringify(interrupt)})]()` });
  session.disconnect();
}, beatMs);
