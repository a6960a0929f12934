// Fails a student's test that is stuck in a loop, which jest cannot interrupt. It runs before each test file, and reads
// the same probes as the sandbox does, so a long loop that is nearing its end goes on.
import { Worker } from "node:worker_threads";
import { STALL_SECONDS } from "../../../starter/kit/terminal/stall-watch.js";
import { PROBE_COUNT } from "../../engine/compiler/probe-count.js";
import { isAdvancing, LoopSamples } from "../../engine/sandbox/loop-samples.js";

const SAMPLE_MS = 100;
/** A loop that was stuck in an earlier test gets this share of the time. */
const SHARE_FOR_A_KNOWN_LOOP = 0.2;
/** Where `jest.setTimeout` keeps its milliseconds. */
const TIMEOUT = Symbol.for("TEST_TIMEOUT_SYMBOL");

const due = new Uint8Array(new SharedArrayBuffer(PROBE_COUNT));
const loops = new LoopSamples();
const stuckBefore = new Set<string>();

// This thread's own timers do not run during a loop.
const clock = new Worker(`setInterval(() => require("node:worker_threads").workerData.fill(1), ${SAMPLE_MS})`, {
  eval: true,
  workerData: due,
  execArgv: [],
});
clock.unref();
afterEach(() => loops.clear());
afterAll(() => clock.terminate());

// The sandbox skips a loop that only counts. Here it runs in full, because the test may be timing it.
Object.assign(globalThis, { __rollcall: { due, sample, nearEnd: (counter: number) => counter } });

/** Without `gaps`, the loop at `place` is about to start. */
function sample(probe: number, place: string, gaps?: (() => number)[]): void {
  due[probe] = 0;
  if (gaps === undefined) return loops.started(place);
  const seconds = Math.max(STALL_SECONDS, Number(Reflect.get(globalThis, TIMEOUT) ?? 0) / 1000);
  // In processor time, so that neither a breakpoint nor a busy machine counts.
  const { user, system } = process.cpuUsage();
  const now = (user + system) / 1e6 / seconds;
  loops.turned(place, gaps.map(sizeOf), now);
  const lasting = loops.lasting(stuckBefore.has(place) ? SHARE_FOR_A_KNOWN_LOOP : 1, now);
  if (!lasting.some((run) => run.place === place && !isAdvancing(run, now))) return;

  stuckBefore.add(place);
  const error = new Error(
    `The loop at ${place} seems never to end, so this test was stopped.\n` +
      "Check that its condition can become false, and that something inside the loop changes it.\n" +
      "If it only needs more time, put jest.setTimeout(60_000) at the top of the test file.",
  );
  Error.captureStackTrace(error, sample);
  throw error;
}

/** A comparison may use a name that has no value at the start of a turn. */
function sizeOf(gap: () => number): number {
  try {
    return Math.abs(gap());
  } catch {
    return NaN;
  }
}
