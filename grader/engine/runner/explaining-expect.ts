import type { expect as jestExpect } from "expect";
import { CheckFailure, failureOf, show } from "../testing/failure.js";

const PLAIN_EQUALITY = new Set(["toBe", "toEqual", "toStrictEqual", "toMatchObject"]);

/** jest's `expect`, whose failures read as "Expected" and "Got" and not as a matcher's report. */
export function explainingExpect(expect: typeof jestExpect): typeof jestExpect {
  return new Proxy(expect, { apply: (_target, _self, [actual]) => explaining(expect(actual), actual, "") });
}

function explaining(matchers: object, actual: unknown, negation: string): object {
  return new Proxy(matchers, {
    get(_target, name: string): unknown {
      const matcher: unknown = Reflect.get(matchers, name);
      if (name === "not") return explaining(matcher as object, actual, "not ");
      if (typeof matcher !== "function") return matcher;
      return (...expected: unknown[]): unknown => {
        try {
          return matcher(...expected);
        } catch (error) {
          // The program may crash while the matcher reads one of its objects.
          if (error instanceof CheckFailure) throw error;
          const words = PLAIN_EQUALITY.has(name)
            ? ""
            : `${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} `;
          throw failureOf({ Expected: negation + words + expected.slice(0, 1).map(show).join(), Got: show(actual) });
        }
      };
    },
  });
}
