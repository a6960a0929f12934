// One stand-in for all of Node's modules but `path`. jest and ESLint import them, and these are the parts that they
// reach when the engine calls them.
export { format, inspect } from "node-inspect-extracted";

export const EOL = "\n";
export const builtinModules: string[] = [];
export const types = { isNativeError: (value: unknown): boolean => value instanceof Error };

export class AssertionError extends Error {}

/** jest-circus keeps the running test in one. The engine never asks for it. */
export class AsyncLocalStorage {
  run<Result>(_store: unknown, work: () => Result): Result {
    return work();
  }

  getStore(): undefined {
    return undefined;
  }
}

export function deprecate<Work>(work: Work): Work {
  return work;
}
