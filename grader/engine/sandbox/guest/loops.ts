// The other end of the probes that the compiler puts in loops: see grader/engine/compiler/loop-probes.ts.
import { ask } from "./host.js";

declare const __probeSwitches: ArrayBuffer;

/** One switch for each probe. The host turns them all on when it wants a sample, while the program runs. */
export const due: Uint8Array = new Uint8Array(__probeSwitches);

const { abs, floor } = Math;
const { isSafeInteger } = Number;

/** Without `gaps`, the loop at `place` is about to start. */
export function sample(probe: number, place: string, gaps?: (() => number)[]): void {
  due[probe] = 0;
  if (gaps === undefined) return void ask("loopStarted", place);
  const sizes: number[] = [];
  for (let index = 0; index < gaps.length; index++) {
    try {
      sizes[index] = abs(gaps[index]());
    } catch {
      // The comparison uses a name that has no value at the start of a turn.
      sizes[index] = NaN;
    }
  }
  ask("loopTurned", place, sizes);
}

/** The value that a counter has two or three turns before it reaches `end`, if it is on its way there. */
export function nearEnd(counter: number, end: number, step: number): number {
  if (!isSafeInteger(counter) || typeof end !== "number" || !isSafeInteger(floor(end))) return counter;
  const turns = floor((end - counter) * step) - 2;
  return turns > 0 ? counter + turns * step : counter;
}
