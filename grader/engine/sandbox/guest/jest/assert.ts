// The usual part of node:assert, for suites. It is made of `expect`, so that a failure is worded as any other.
import { expect } from "./expect.js";

type Work = () => unknown;
type Compare = (actual: unknown, expected: unknown) => void;

const ok = (value: unknown): void => expect(value).toBeTruthy();
const strictEqual: Compare = (actual, expected) => expect(actual).toBe(expected);
const notStrictEqual: Compare = (actual, expected) => expect(actual).not.toBe(expected);
const deepStrictEqual: Compare = (actual, expected) => expect(actual).toStrictEqual(expected);
const notDeepStrictEqual: Compare = (actual, expected) => expect(actual).not.toStrictEqual(expected);

const shared = {
  ...{ ok, strictEqual, notStrictEqual, deepStrictEqual, notDeepStrictEqual },
  match: (text: unknown, pattern: RegExp) => expect(text).toMatch(pattern),
  throws: (work: Work, expected?: unknown) => expect(work).toThrow(errorLike(expected)),
  doesNotThrow: (work: Work) => expect(work).not.toThrow(),
  rejects: (work: unknown, expected?: unknown) => expect(work).rejects.toThrow(errorLike(expected)),
  fail: (message = "the test not to come here") => expect("that it did").toBe(message),
};

export const strictAssert: object = Object.assign((value: unknown) => ok(value), shared, {
  equal: strictEqual,
  notEqual: notStrictEqual,
  deepEqual: deepStrictEqual,
  notDeepEqual: notDeepStrictEqual,
});

export const assert: object = Object.assign((value: unknown) => ok(value), shared, {
  strict: strictAssert,
  /* eslint-disable eqeqeq -- That is what these two mean. */
  equal: (actual: unknown, expected: unknown) => strictEqual(actual == expected ? expected : actual, expected),
  notEqual: (actual: unknown, expected: unknown) => notStrictEqual(actual == expected ? expected : actual, expected),
  /* eslint-enable eqeqeq */
  deepEqual: (actual: unknown, expected: unknown) => expect(actual).toEqual(expected),
  notDeepEqual: (actual: unknown, expected: unknown) => expect(actual).not.toEqual(expected),
});

/** To node:assert, a string is only the message of its own failure, and an object lists some of the error's properties. */
function errorLike(expected: unknown): unknown {
  if (typeof expected === "string") return undefined;
  if (typeof expected !== "object" || expected instanceof RegExp || expected instanceof Error) return expected;
  const entries = Object.entries(expected!).map(([key, value]) => [
    key,
    value instanceof RegExp ? expect.stringMatching(value) : value,
  ]);
  return expect.objectContaining(Object.fromEntries(entries));
}
