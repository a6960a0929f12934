import type { Tools } from "../tools.js";
import { canvas } from "./canvas.js";
import { wait } from "./clock.js";
import { currentRequest, hookOf, intercept, noteStandIn, supplyMethod } from "./hooks.js";
import { ask } from "./host.js";
import { apply, keys, newTable } from "./primordials.js";
import { queuedDrawsLeft, queueDraws, startRecording } from "./random.js";
import { endShortcuts, takeShortcuts } from "./shortcuts.js";

/** Batches grow while they are cheap, up to this many turns. Asking the host after each turn would be slow. */
const LARGEST_BATCH = 512;
const LONG_LOOP = 200;

let areShortcutsAllowed = false;

/** Calls `run` with ranges that cover 0 to `times`, and has the host renew the step budget between them. */
function inBatches(times: number, run: (from: number, to: number) => void): void {
  const isLong = areShortcutsAllowed && times >= LONG_LOOP;
  try {
    for (let from = 0, length = 1; from < times;) {
      // By now the hooks have noted where the program was entered, and which stand-ins run.
      if (isLong && from > 0 && currentRequest.entered !== undefined) takeShortcuts();
      const to = from + length < times ? from + length : times;
      run(from, to);
      from = to;
      if (ask("batchDone") === true && length < LARGEST_BATCH) length *= 8;
    }
  } finally {
    if (isLong) endShortcuts();
  }
}

export const tools: Tools = {
  repeat<Result>(times: number, step: (index: number) => Result): Result[] {
    const results: Result[] = [];
    inBatches(times, (from, to) => {
      for (let index = from; index < to; index++) results[index] = step(index);
    });
    return results;
  },

  tally<Result>(times: number, step: (index: number) => Result): [Result, number][] {
    const entries: [Result, number][] = [];
    const [numbers, others] = [newTable<[Result, number]>(), newTable<[Result, number]>()];
    inBatches(times, (from, to) => {
      for (let index = from; index < to; index++) {
        const result = step(index);
        const seen = typeof result === "number" && numbers[result];
        if (seen) {
          seen[1]++;
          continue;
        }
        const table = typeof result === "number" ? numbers : others;
        const key: string | number =
          typeof result === "number" ? result : typeof result === "string" ? `"${result}` : kindOf(result);
        (table[key] ??= entries[entries.length] = [result, 0])[1]++;
      }
    });
    return entries;
  },

  allowShortcuts() {
    areShortcutsAllowed = true;
  },

  swap(name, standIn) {
    intercept(name, standIn && ((args, self) => (noteStandIn(name), apply(standIn, self, args))));
    hookOf(name).standIn = standIn;
    if (standIn) supplyMethod(name);
  },

  swapAll(standIns) {
    const names = keys(standIns);
    for (let index = 0; index < names.length; index++) tools.swap(names[index], standIns[names[index]]);
  },

  intercept,
  noteStandIn,

  record(work) {
    const stop = startRecording();
    try {
      return { result: work(), draws: stop() };
    } catch (error) {
      stop();
      throw error;
    }
  },

  queueDraws,
  queuedDrawsLeft,
  wait,
  canvas,
};

function kindOf(value: unknown): string {
  return typeof value === "boolean" || value === null ? `${value}` : typeof value;
}
