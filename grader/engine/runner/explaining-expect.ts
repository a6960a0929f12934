import type { expect as jestExpect } from "expect";
import { CheckFailure, failureOf, show } from "../testing/failure.js";

type Expect = typeof jestExpect;
type Matchers = Record<string, (...expected: unknown[]) => unknown>;

const PLAIN_EQUALITY = new Set(["toBe", "toEqual", "toStrictEqual", "toMatchObject"]);

/** jest's `expect`, whose failures read as "Expected" and "Got" and not as a matcher's report. */
export function explainingExpect(expect: Expect): Expect {
  return new Proxy(expect, { apply: (_target, _self, [actual]) => explaining(expect, actual, false) });
}

/** Why the check that has just ended made too few or too many assertions, if it said how many it would make. */
export function assertionCountFailure(expect: Expect): CheckFailure | undefined {
  const [miscount] = expect.extractExpectedAssertionsErrors();
  if (miscount === undefined) return undefined;
  return failureOf({
    Expected: `the check to make ${miscount.expected} of its comparisons`,
    Got: String(miscount.actual),
    hint: "The check waited for something that your code did not do, such as throwing an error or calling a function.",
  });
}

function explaining(expect: Expect, actual: unknown, isNegated: boolean): Matchers {
  const matchersFor = (value: unknown): Matchers =>
    (isNegated ? expect(value).not : expect(value)) as unknown as Matchers;
  return new Proxy({} as Matchers, {
    get(_target, name: string): unknown {
      if (name === "not") return explaining(expect, actual, true);
      if (name === "resolves" || name === "rejects") return onceSettled(expect, actual, name, false);
      const matcher = matchersFor(actual)[name];
      if (typeof matcher !== "function") return matcher;
      return (...expected: unknown[]): unknown => {
        const call = name === "toThrow" && typeof actual === "function" ? attempt(actual, expected[0]) : undefined;
        try {
          return (call ? matchersFor(call.again)[name] : matcher)(...expected);
        } catch (error) {
          // The program may crash while the matcher reads one of its objects.
          if (error instanceof CheckFailure) throw error;
          const words = PLAIN_EQUALITY.has(name)
            ? ""
            : `${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} `;
          const Expected = (isNegated ? "not " : "") + words + expected.slice(0, 1).map(show).join();
          throw failureOf({ Expected, Got: call?.outcome ?? show(actual) });
        }
      };
    },
  });
}

/** Makes a call for `toThrow`, which would take any failure for the error that it wants. `again` ends as the call did. */
function attempt(call: CallableFunction, expected: unknown): { again(): void; outcome: string } {
  try {
    call();
    return { again(): void {}, outcome: "no error" };
  } catch (failure) {
    const error = thrownBy(failure);
    // The program has its own RangeError and the like, which are not the suite's.
    if (failure instanceof CheckFailure && typeof expected === "function" && error instanceof Error) {
      if ([error.name, "Error"].includes(expected.name)) Object.setPrototypeOf(error, expected.prototype);
    }
    const again = (): never => {
      throw error;
    };
    return { again, outcome: String(error) };
  }
}

/** The error that was thrown on purpose. A runaway, or a function that is missing or not written, fails the check. */
function thrownBy(failure: unknown): unknown {
  if (failure instanceof CheckFailure) {
    if (failure.thrown) return failure.thrown.value;
    throw failure;
  }
  if (/^ReferenceError|^TypeError: .* is not a (function|constructor)$/.test(String(failure))) throw failure;
  return failure;
}

/** A call of the program has waited for its promise already, so `actual` may be the value itself. */
function onceSettled(expect: Expect, actual: unknown, wanted: "resolves" | "rejects", isNegated: boolean): Matchers {
  return new Proxy({} as Matchers, {
    get(_target, name: string): unknown {
      if (name === "not") return onceSettled(expect, actual, wanted, true);
      return async (...expected: unknown[]): Promise<unknown> => {
        const judge = (value: unknown): unknown => explaining(expect, value, isNegated)[name](...expected);
        if (wanted === "resolves") return judge(await actual);
        let value: unknown;
        try {
          value = await (typeof actual === "function" ? actual() : actual);
        } catch (failure) {
          const again = (): never => {
            throw failure;
          };
          return judge(name === "toThrow" ? again : thrownBy(failure));
        }
        throw failureOf({ Expected: "a promise that is rejected", Got: show(value) });
      };
    },
  });
}
