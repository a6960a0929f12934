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
let timers: Timer[] = [];
let rejection: { error: unknown } | undefined;

/** Each look at the clock takes a millisecond, so that a loop which waits for it ends. */
export function millisecondsElapsed(): number {
  return ++elapsed;
}

/** Runs the next timer that is due by `deadline`, or by any time. If there is none, it says so, at the deadline. */
export function runNextTimer(deadline?: number): boolean {
  let first: Timer | undefined;
  for (let index = 0; index < timers.length; index++) {
    if (first === undefined || timers[index].dueAt < first.dueAt) first = timers[index];
  }
  if (first === undefined || (deadline !== undefined && first.dueAt > deadline)) {
    if (deadline !== undefined && deadline > elapsed) elapsed = deadline;
    return false;
  }
  if (first.dueAt > elapsed) elapsed = first.dueAt;
  if (first.repeatsEvery === undefined) clearTimer(first.id);
  else first.dueAt = elapsed + first.repeatsEvery;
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
  timers.push({
    id,
    dueAt: elapsed + delay,
    run: () => apply(callback, undefined, args),
    repeatsEvery: repeats ? delay : undefined,
  });
  const handle = { ref: (): object => handle, unref: (): object => handle, [Symbol.toPrimitive]: (): number => id };
  return handle;
}

function clearTimer(handle: unknown): void {
  timers = timers.filter(({ id }) => id !== Number(handle));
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
