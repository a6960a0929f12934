// What the build gives `expect` and `jest-mock`: see scripts/jest-for-sandbox.js.
export { append } from "../primordials.js";

/** `expect` keeps its matchers here, and not on the global object. */
export const privateGlobal: object = {};
/** `expect` notes each asymmetric matcher that it makes, and honours no other. */
export const asymmetricMatchers: WeakSet<object> = new WeakSet();
/** The one matcher that the next call of `expect` makes. */
export const nextMatcher = { name: "" };
/** `spyOn` treats a property with one of these getters as the plain value that it stands for. */
export const lockGetters: WeakSet<object> = new WeakSet();

// The rest stands in for jest-util and jest-message-util, which need Node.

export function isPromise(value: unknown): boolean {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

export function pluralize(word: string, count: number): string {
  return `${count} ${word}${count === 1 ? "" : "s"}`;
}

export class ErrorWithStack extends Error {}

export const formatExecError = (): string => "";
export const formatStackTrace = (): string => "";
export const separateMessageFromStack = (): { stack: string } => ({ stack: "" });
