// Failed assertions. A program can catch the error of one, so what it expected is kept here and not on the error.
import type { Mismatch } from "../../jest-protocol.js";

const mismatches = new WeakMap<object, Mismatch>();

/** The errors of the running test's failed assertions, whether or not something caught them. */
export const raised: Error[] = [];

/** `place` is an error that was made where the suite's line was on the stack. */
export function mismatch(expected: string, got: string, place: Error = new Error()): Error {
  const error = new Error("An assertion of the test failed.");
  mismatches.set(error, { expected, got, guestStack: place.stack });
  raised.push(error);
  return error;
}

export function mismatchOf(error: unknown): Mismatch | undefined {
  return mismatches.get(error as object);
}
