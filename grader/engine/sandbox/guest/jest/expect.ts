// Wraps jest's `expect`. It puts failed assertions into words, and keeps a program's value from faking a match.
import { expect as jestExpect, JestAssertionError } from "expect";
import { stringify } from "jest-matcher-utils";
import { SUITE_FOLDER } from "../../jest-protocol.js";
import { apply, getPrototypeOf, ownKeys, type AnyFunction } from "../primordials.js";
import { withOriginals, withReplacements } from "./lock-down.js";
import { mismatch } from "./mismatches.js";
import { nextMatcher, privateGlobal } from "./package-hooks.js";

interface Assertion {
  actual: unknown;
  /** Those of `resolves`, `rejects` and `not` that come before the matcher. */
  modifiers: string[];
  name: string;
  expected: unknown[];
}

const PLAIN_EQUALITY = ["toBe", "toEqual", "toStrictEqual"];
const MOCK_MATCHER = /^toHave\w*(Called|Returned)/;
const MOST_CALLS_SHOWN = 20;

const { matchers: known } = Reflect.get(privateGlobal, Symbol.for("$$jest-matchers-object")) as { matchers: object };

export const expect: typeof jestExpect = new Proxy(jestExpect, {
  apply: (_target, _self, args) => matchersFor(args[0], []),
});

// jest asks a Set or a Map itself what it holds, so one with methods of its own could equal any other of its size.
jestExpect.addEqualityTesters([(a, b) => (isPlainCollection(a) === isPlainCollection(b) ? undefined : false)]);

function isPlainCollection(value: unknown): boolean {
  if (typeof value !== "object" || !(value instanceof Set || value instanceof Map)) return false;
  const { prototype } = value instanceof Set ? Set : Map;
  try {
    // This throws for a proxy, and for anything else that only inherits from one.
    apply(prototype.has, value, []);
  } catch {
    return false;
  }
  return getPrototypeOf(value) === prototype && ownKeys(value).length === 0;
}

function matchersFor(actual: unknown, modifiers: string[]): object {
  const get = (_target: object, name: string | symbol): unknown => {
    if (typeof name !== "string" || name === "then") return undefined;
    if (name === "not" || name === "resolves" || name === "rejects") return matchersFor(actual, [...modifiers, name]);
    return (...expected: unknown[]) => withOriginals(() => assert({ actual, modifiers, name, expected }));
  };
  return new Proxy({}, { get });
}

function assert(assertion: Assertion): unknown {
  const { actual, modifiers, name } = assertion;
  if (!(name in known)) throw new TypeError(`The suite uses the matcher ${name}, which rollcall does not have.`);
  if (modifiers.some((modifier) => modifier !== "not")) return assertOnPromise(assertion);
  if (name === "toThrow" && typeof actual === "function") return assertOnCall(assertion);
  if (!MOCK_MATCHER.test(name)) return match(assertion, actual, () => stringify(actual));
  if (!isMock(actual)) throw mismatch(wordsFor(assertion), `${stringify(actual)}, which is not a mock`);

  // The program was handed the mock, so the lists on it may answer as the program likes.
  const calls = Array.from(actual.mock.calls, (args) => Array.from(args));
  const results = Array.from(actual.mock.results);
  const copy = { _isMockFunction: true, getMockName: () => "mock", mock: { calls, results } };
  const describe = (args: unknown[]): string => `a call with (${args.map((arg) => stringify(arg)).join(", ")})`;
  return match(assertion, copy, () => calls.slice(0, MOST_CALLS_SHOWN).map(describe).join("\n") || "no call");
}

function assertOnCall(assertion: Assertion): unknown {
  let result: unknown;
  try {
    result = withReplacements(assertion.actual as AnyFunction);
  } catch (error) {
    if (isFailureToRun(error)) throw error;
    const rethrow = (): never => {
      throw error;
    };
    return match(assertion, rethrow, () => `the error ${stringify(error)}`);
  }
  const got = (): string => (result === undefined ? "no error" : `no error, but the result ${stringify(result)}`);
  return match(assertion, () => result, got);
}

function assertOnPromise(assertion: Assertion): Promise<unknown> {
  const { actual } = assertion;
  const place = new Error();
  const value = typeof actual === "function" ? withReplacements(actual as AnyFunction) : actual;
  if (typeof Object(value).then !== "function")
    throw mismatch(wordsFor(assertion), `${stringify(value)}, which is not a promise`);

  // jest would return whatever the value's own `then` returns.
  const promise = new Promise((resolve) => resolve(value));
  const judge = (words: string, result: unknown): unknown =>
    withOriginals(() => match(assertion, promise, () => `a promise that ${words} ${stringify(result)}`, place));
  const judged = promise.then(
    (result) => judge("resolves to", result),
    (error) => (isFailureToRun(error) ? promise : judge("rejects with", error)),
  );
  // It fails the test even if the suite forgot to wait for it.
  judged.catch((error) => jestExpect.getState().suppressedErrors.push(error));
  return judged;
}

/** Runs jest's matcher on `subject`, which stands for the assertion's actual value. */
function match(assertion: Assertion, subject: unknown, got: () => string, place?: Error): unknown {
  const { modifiers, name, expected } = assertion;
  const explain = (error: unknown): never => {
    const isMatchers = error instanceof JestAssertionError || /Matcher error/.test(Object(error).message);
    if (!isMatchers) throw error;
    // Only a matcher of the suite's own has a message.
    const message = error instanceof JestAssertionError ? error.matcherResult?.message : undefined;
    throw mismatch(wordsFor(assertion), message ? `${got()}\n${message}` : got(), place);
  };
  nextMatcher.name = name;
  let matchers = jestExpect(subject) as unknown as Record<string, unknown>;
  for (const modifier of modifiers) matchers = matchers[modifier] as typeof matchers;
  try {
    const result = apply(matchers[name] as AnyFunction, undefined, expected);
    if (!(result instanceof Promise)) return result;
    place ??= new Error();
    return result.catch((error) => withOriginals(() => explain(error)));
  } catch (error) {
    return explain(error);
  }
}

function wordsFor({ modifiers, name, expected }: Assertion): string {
  const isPlain = PLAIN_EQUALITY.includes(name) && modifiers.every((modifier) => modifier === "not");
  const words = isPlain ? [] : [name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)];
  return [...modifiers, ...words, expected.map((value) => stringify(value)).join(", ")].join(" ").trim();
}

/** A function that is missing, is still to do, has a syntax error or meets a limit throws too, but must not pass `toThrow`. */
function isFailureToRun(error: unknown): boolean {
  if (!(error instanceof Error)) return error === null;
  const isSuites = String(error.stack).split("\n", 1)[0].includes(SUITE_FOLDER);
  if (isSuites && error instanceof TypeError) return /not a (function|constructor)/.test(error.message);
  return error.name === "InternalError" || /^TODO|because of a syntax error/.test(error.message);
}

function isMock(value: unknown): value is { mock: { calls: unknown[][]; results: unknown[] } } {
  return Object(value)._isMockFunction === true;
}
