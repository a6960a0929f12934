// Time in the sandbox passes only when the host says so, so a program that sleeps costs nothing and always runs alike.
import { apply, construct, type AnyFunction } from "./primordials.js";

const START = Date.UTC(2026, 0, 5, 9);
const NativePromise = Promise;
const { then } = Promise.prototype;

interface Timer {
  id: number;
  dueAt: number;
  run(): void;
  repeatsEvery?: number;
}

let elapsed = 0;
let lastId = 0;
/** The one that is due first is last. */
let timers: Timer[] = [];
let freeLooks = 0;
let rejection: { error: unknown } | undefined;

/** Each look at the clock takes a millisecond, so that a loop which waits for it ends. */
export function millisecondsElapsed(): number {
  if (freeLooks === 0) return ++elapsed;
  freeLooks--;
  return elapsed;
}

/** Lets the next few looks take no time, for a test that compares the program's reading with its own. */
export function holdClock(looks: number): void {
  freeLooks = looks;
}

/** Runs the next timer that is due by `deadline`, or by any time. If there is none, it says so, at the deadline. */
export function runNextTimer(deadline?: number): boolean {
  const first: Timer | undefined = timers[timers.length - 1];
  if (first === undefined || (deadline !== undefined && first.dueAt > deadline)) {
    if (deadline !== undefined && deadline > elapsed) elapsed = deadline;
    return false;
  }
  if (first.dueAt > elapsed) elapsed = first.dueAt;
  timers.length--;
  if (first.repeatsEvery !== undefined) enqueue({ ...first, dueAt: elapsed + first.repeatsEvery });
  first.run();
  return true;
}

/** As in Node, the program ends with the error if this is a promise, and is rejected. */
export function unawaited(value: unknown): unknown {
  if (value instanceof NativePromise) apply(then, value, [undefined, (error: unknown) => (rejection ??= { error })]);
  return value;
}

export function throwIfRejected(): void {
  const last = rejection;
  rejection = undefined;
  if (last) throw last.error;
}

/** For a player who waits in real time. Undefined if there is no timer. */
export function millisecondsToNextTimer(): number | undefined {
  return timers.length === 0
    ? undefined
    : timers.reduce((first, { dueAt }) => Math.min(first, dueAt), Infinity) - elapsed;
}

export function clearAllTimers(): void {
  timers = [];
}

function schedule(callback: AnyFunction, delay: number, args: unknown[], repeats: boolean): object {
  if (typeof callback !== "function") throw new TypeError("A timer needs a function to call, not the result of one.");
  const id = ++lastId;
  enqueue({
    id,
    dueAt: elapsed + delay,
    run: () => apply(callback, undefined, args),
    repeatsEvery: repeats ? delay : undefined,
  });
  const handle = { ref: (): object => handle, unref: (): object => handle, [Symbol.toPrimitive]: (): number => id };
  return handle;
}

/** Of timers that are due together, the one that was made first runs first. */
function enqueue(timer: Timer): void {
  let [low, high] = [0, timers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((timers[middle].dueAt - timer.dueAt || timers[middle].id - timer.id) > 0) low = middle + 1;
    else high = middle;
  }
  timers.splice(low, 0, timer);
}

function clearTimer(handle: unknown): void {
  const cleared = Number(handle);
  timers = timers.filter(({ id }) => id !== cleared);
}

function asDelay(milliseconds: unknown): number {
  return Math.max(1, Number(milliseconds) || 0);
}

export const timerFunctions = {
  setTimeout: (callback: AnyFunction, delay?: number, ...args: unknown[]) =>
    schedule(callback, asDelay(delay), args, false),
  setInterval: (callback: AnyFunction, delay?: number, ...args: unknown[]) =>
    schedule(callback, asDelay(delay), args, true),
  setImmediate: (callback: AnyFunction, ...args: unknown[]) => schedule(callback, 0, args, false),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  clearImmediate: clearTimer,
};

export const promisedTimers = {
  setTimeout: (delay?: number, value?: unknown) =>
    new Promise((resolve) => schedule(resolve, asDelay(delay), [value], false)),
  setImmediate: (value?: unknown) => new Promise((resolve) => schedule(resolve, 0, [value], false)),
};

/** Date, reading this clock. */
export function virtualDate(): DateConstructor {
  const NativeDate = Date;
  NativeDate.now = () => START + millisecondsElapsed();
  const VirtualDate = new Proxy(NativeDate, {
    apply: () => new NativeDate(NativeDate.now()).toString(),
    construct: (target, args, newTarget) => construct(target, args.length > 0 ? args : [NativeDate.now()], newTarget),
  });
  NativeDate.prototype.constructor = VirtualDate;
  return VirtualDate;
}

/** Lets time pass, and runs the timers that fall due in it. */
export function wait(milliseconds: number): void {
  const deadline = elapsed + milliseconds;
  while (runNextTimer(deadline));
}
