// Runs a suite's tests as jest would. Each hook and each test's body is a request of the host's, with its own limits.
import { fullName, type Skipping, type TestOutcome } from "../../jest-protocol.js";
import { holdClock, timerFunctions } from "../clock.js";
import { load } from "../modules.js";
import type { AnyFunction } from "../primordials.js";
import { tests, type Block, type Runnable, type Test } from "./declare.js";
import { expect } from "./expect.js";
import { lockDown, withOriginals, withReplacements } from "./lock-down.js";
import { mismatch, mismatchOf, raised } from "./mismatches.js";
import { standInForProgram } from "./module-mocks.js";

/** The clock stands still for this many readings in each hook and test, so that two times in one test are equal. */
const STILL_CLOCK_READINGS = 100;

let defaultTimeout = 5000;
let counted: Test[] = [];
const entered = new Set<Block>();
let steps: Generator<unknown, TestOutcome, void>;
/** Ends the hook or body that is waiting, with an error. */
let abort: (error: unknown) => void = () => {};

export function setDefaultTimeout(milliseconds: number): void {
  defaultTimeout = milliseconds;
}

export const runner = {
  lockDown,
  standInForProgram,

  /** Runs the suite's top level, which may wait. */
  async load(path: string): Promise<void> {
    await load(path).__loading;
  },

  /** The titles of each test that counts, after those of its `describe`s. */
  collect: ({ countSkipped, stillSkipped = [] }: Skipping): string[][] =>
    withOriginals(() => {
      const modesOf = (test: Test): string[] => [...test.blocks, test].flatMap(({ modes }) => modes);
      const kept = tests.filter((test) => {
        const skips = modesOf(test).filter((mode) => mode === "skip" || mode === "x");
        if (skips.length === 0) return true;
        const counts = countSkipped === true || (countSkipped === "xit" && !skips.includes("skip"));
        return counts && !stillSkipped.includes(fullName(titlesOf(test)));
      });
      const focused = kept.filter((test) => modesOf(test).includes("only"));
      counted = focused.length > 0 ? focused : kept;
      return counted.map(titlesOf);
    }),

  start(index: number): void {
    steps = stepsOf(counted[index], counted[index + 1]);
  },

  /** Gives the outcome once the test has ended, and until then nothing or a promise of nothing. */
  step: (): unknown => withOriginals(() => steps.next().value),
};

function titlesOf(test: Test): string[] {
  return [...test.blocks.slice(1), test].map(({ title }) => title);
}

function* stepsOf(test: Test, next: Test | undefined): Generator<unknown, TestOutcome, void> {
  const { blocks, modes } = test;
  const isBroken = (): boolean => blocks.some((block) => block.errors.length > 0);
  for (const block of blocks.filter((each) => !entered.has(each))) {
    entered.add(block);
    for (const hook of block.beforeAll) if (!isBroken()) yield* attempt(hook, block.errors);
  }
  const errors = blocks.flatMap((block) => block.errors);
  expect.extractExpectedAssertionsErrors();
  const currentTestName = titlesOf(test).join(" ");
  expect.setState({ assertionCalls: 0, suppressedErrors: [], currentTestName });

  for (const hook of blocks.flatMap((block) => block.beforeEach)) if (errors.length === 0) yield* attempt(hook, errors);
  if (errors.length === 0) {
    yield* attempt(test, errors);
    if (modes.includes("failing") && errors.splice(0).length === 0) errors.push(mismatch("the test to fail", "a pass"));
  }
  const inwardOut = blocks.toReversed();
  for (const hook of inwardOut.flatMap((block) => block.afterEach)) yield* attempt(hook, errors);

  const { assertionCalls: assertions, suppressedErrors } = expect.getState();
  if (!modes.includes("failing")) errors.push(...suppressedErrors);
  for (const { expected, actual } of expect.extractExpectedAssertionsErrors())
    errors.push(mismatch(`${expected} of the test's assertions to be reached`, String(actual)));
  const left = inwardOut.filter((block) => !next?.blocks.includes(block));
  // As in jest, what one of these throws fails no test.
  for (const hook of left.flatMap((block) => block.afterAll)) yield* attempt(hook, []);

  return errors.length === 0 ? { assertions } : { assertions, failure: describe(errors[0]) };
}

/** Calls a hook or a test's body, which may take `done` or return a promise, and notes how it fails. */
function* attempt({ body, timeout = defaultTimeout }: Runnable, errors: unknown[]): Generator<unknown, void, void> {
  let result: unknown;
  raised.length = 0;
  holdClock(STILL_CLOCK_READINGS);
  try {
    result = withReplacements(() => (body.length === 0 ? body() : whenDone(body)));
  } catch (error) {
    errors.push(error);
  }
  if (typeof Object(result).then !== "function") {
    raised.length = 0;
    yield;
  } else yield waitFor(result, timeout).then(forgetRaised, (error) => void withOriginals(() => errors.push(error)));
  // An assertion in a promise that the test did not return has failed since the body ended.
  errors.push(...raised);
}

function forgetRaised(): void {
  raised.length = 0;
}

function waitFor(result: unknown, timeout: number): Promise<unknown> {
  let timer: unknown;
  return new Promise((resolve, reject) => {
    abort = reject;
    // An assertion that fails in a callback keeps the test from reaching `done`.
    const giveUp = (): void =>
      reject(
        raised[0] ??
          mismatch(`the test to end within ${timeout} ms`, "a promise or a callback that it still waits for"),
      );
    timer = timerFunctions.setTimeout(() => withOriginals(giveUp), timeout);
    new Promise((follow) => follow(result)).then(resolve, reject);
  }).finally(() => timerFunctions.clearTimeout(timer));
}

function whenDone(body: AnyFunction): Promise<void> {
  return new Promise((resolve, reject) => {
    Promise.resolve(body((error: unknown) => (error ? reject(error) : resolve()))).catch(reject);
  });
}

/** As in jest, what a timer's callback throws fails the test that is running. */
export function reportingErrors(schedule: (callback: AnyFunction, ...rest: never[]) => unknown): unknown {
  return (callback: unknown, ...rest: never[]): unknown => {
    const reporting = (...args: unknown[]): void => {
      try {
        (callback as AnyFunction)(...args);
      } catch (error) {
        abort(error);
      }
    };
    return schedule(typeof callback === "function" ? reporting : (callback as AnyFunction), ...rest);
  };
}

function describe(error: unknown): TestOutcome["failure"] {
  // QuickJS throws these at its limits on memory and stack, which the host knows how to tell apart.
  if (error === null || (error instanceof Error && error.name === "InternalError")) throw error;
  if (!(error instanceof Error)) return { errorMessage: typeof error === "object" ? "an object" : String(error) };
  const { name, message, stack } = error;
  return mismatchOf(error) ?? { errorName: String(name), errorMessage: String(message), guestStack: String(stack) };
}
