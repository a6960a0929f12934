// Math.random, fed by the host in batches. A suite can put its own draws in front, and can record what is drawn.
import { append, NativeFloat64Array } from "./primordials.js";

declare const __draws: (count: number) => ArrayBuffer;
const drawsFromHost = __draws;

const FIRST_BATCH = 64;
const LARGEST_BATCH = 4096;

let draws: ArrayLike<number> = [];
let next = 0;
let end = 0;
let batchSize = FIRST_BATCH;
/** The seeded batch that queued draws have interrupted. */
let interrupted: { draws: ArrayLike<number>; next: number } | undefined;
let recording: number[] | undefined;

export function random(): number {
  if (next >= end) refill();
  if (recording !== undefined) append(recording, draws[next]);
  return draws[next++];
}

/** The next draws will be these, in place of any that are still queued. The seeded ones resume afterwards. */
export function queueDraws(queued: readonly number[]): void {
  interrupted ??= { draws, next };
  use(queued, 0);
}

export function queuedDrawsLeft(): number {
  return interrupted ? end - next : 0;
}

/** Drops the draws that the host has sent ahead, so that each copy of this realm gets its own. */
export function forgetDraws(): void {
  use([], 0);
}

/** Starts a recording, and returns the function that ends it and gives its draws. Recordings may nest. */
export function startRecording(): () => number[] {
  const outer = recording;
  const own: number[] = (recording = []);
  return () => {
    recording = outer;
    if (outer) for (let index = 0; index < own.length; index++) append(outer, own[index]);
    return own;
  };
}

function refill(): void {
  if (interrupted) use(interrupted.draws, interrupted.next);
  interrupted = undefined;
  if (next < end) return;
  use(new NativeFloat64Array(drawsFromHost(batchSize)), 0);
  if (batchSize < LARGEST_BATCH) batchSize *= 4;
}

function use(source: ArrayLike<number>, from: number): void {
  draws = source;
  next = from;
  end = source.length;
}
