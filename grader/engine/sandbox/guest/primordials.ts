// The built-ins that the runtime relies on, taken before any student code runs. A program may replace its own
// built-ins, as it could under Node, but not the ones that carry its results to the grader.

export const { apply, construct, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, defineProperty, deleteProperty } =
  Reflect;
export const { keys, create, setPrototypeOf } = Object;
export const { isArray } = Array;
export const { parse, stringify } = JSON;
export const objectPrototype: object = Object.prototype;
export const NativeError: ErrorConstructor = Error;
export const NativeNumber: NumberConstructor = Number;
export const NativeString: StringConstructor = String;
export const NativeFloat64Array: Float64ArrayConstructor = Float64Array;
export const evaluate: (source: string) => unknown = globalThis.eval;

export type AnyFunction = (...args: unknown[]) => unknown;

/** A table with no prototype, so nothing that a program adds to `Object.prototype` shows in it. */
export function newTable<Value>(): Record<string, Value> {
  return create(null);
}

/** `push`, without looking it up. */
export function append<Item>(list: Item[], item: Item): void {
  list[list.length] = item;
}

export function globalValue(name: string, value: unknown): void {
  defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
