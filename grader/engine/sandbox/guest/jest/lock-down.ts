// Keeps a program from changing the built-ins that matchers and suites use, and from reading a suite's functions.
import type { LockExceptions } from "../../jest-protocol.js";
import { originalOf } from "../hooks.js";
import { factoryOf } from "../modules.js";
import { apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } from "../primordials.js";
import { lockGetters } from "./package-hooks.js";

type Key = string | symbol;

/** No matcher relies on these, and suites often replace them. */
const FREE = /^(console|process|performance|crypto|Intl|queueMicrotask|(set|clear)(Timeout|Interval|Immediate))$/;
/** Ordinary programs give their objects keys such as `name`, `constructor` and `toString`. */
const OFTEN_OVERRIDDEN = /^(Object|Function|\w*Error)\.prototype$/;
/** Every value inherits from these two prototypes, and the language itself calls `then` and `toJSON`. */
const NEVER_ADDED = /^(Object|Function)\.prototype\.|\.(then|toJSON)$/;

const { toString: nativeToString } = Function.prototype;
/** By their names, such as `Array.prototype`. */
const builtIns = new Map<string, object>();
const lockedGlobals: string[] = [];
let seesOriginals = false;

/** The runner and the matchers work in here, where no built-in is replaced, even one that the suite spies on. */
export function withOriginals<Result>(work: () => Result): Result {
  return seeing(true, work);
}

export function withReplacements<Result>(work: () => Result): Result {
  return seeing(false, work);
}

function seeing<Result>(originals: boolean, work: () => Result): Result {
  const before = seesOriginals;
  seesOriginals = originals;
  try {
    return work();
  } finally {
    seesOriginals = before;
  }
}

/** The part of the work that is the same for every suite, and so is done once. */
export function findBuiltIns(): void {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (FREE.test(name) || name.startsWith("__")) continue;
    lockedGlobals.push(name);
    const value: unknown = Reflect.get(globalThis, name);
    if (value === globalThis || !isObject(value)) continue;
    builtIns.set(name, value);
    if ("prototype" in value && isObject(value.prototype)) builtIns.set(`${name}.prototype`, value.prototype);
  }
  // These have prototypes that no global names.
  const iterators = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/./g)];
  const functions = [function* () {}, async function* () {}, async () => {}];
  const generators = [(function* () {})(), (async function* () {})()];
  for (const sample of [...iterators, ...functions, ...generators, new Uint8Array(), Uint8Array]) {
    for (let above = getPrototypeOf(sample); above; above = getPrototypeOf(above))
      if (![...builtIns.values()].includes(above)) builtIns.set(`unnamed ${builtIns.size}`, above);
  }
}

/** Only the functions in `readable` files show their source. */
export function lockDown({ replaceable, addable, overridable }: LockExceptions, readable: string[]): void {
  showSourceOnlyOf(readable);
  for (const path of [...replaceable, ...addable]) {
    const dot = path.lastIndexOf(".");
    const owner = dot < 0 ? globalThis : builtIns.get(path.slice(0, dot));
    const key = path.slice(dot + 1);
    if (owner === undefined || FREE.test(path) || path === "Math.random") continue;
    if (key in owner ? replaceable.includes(path) : !NEVER_ADDED.test(path)) guard(owner, key, { isReplaceable: true });
  }
  for (const [name, owner] of builtIns) {
    const keys = OFTEN_OVERRIDDEN.test(name) ? ownKeys(owner) : owner === Math ? [] : overridable;
    for (const key of keys) if (Object.hasOwn(owner, key)) guard(owner, key, { isReplaceable: false });
    if (owner !== Math) Object.freeze(owner);
  }
  for (const key of ownKeys(Math)) if (key !== "random") lock(Math, key);
  Object.preventExtensions(Math);
  for (const key of lockedGlobals) lock(globalThis, key);
}

function lock(owner: object, key: Key): void {
  if (getOwnPropertyDescriptor(owner, key)?.writable)
    defineProperty(owner, key, { writable: false, configurable: false });
}

/** A read-only property would also forbid `object[key] = …` on everything that inherits it. */
function guard(owner: object, key: Key, { isReplaceable }: { isReplaceable: boolean }): void {
  const { writable = false, configurable } = getOwnPropertyDescriptor(owner, key) ?? { writable: true };
  if (!writable || configurable === false) return;
  const original: unknown = Reflect.get(owner, key);
  let replacement = original;
  const get = (): unknown => (seesOriginals && original !== undefined ? original : replacement);
  function set(this: object, value: unknown): void {
    if (this !== owner) defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    else if (isReplaceable) replacement = value;
    else throw new TypeError(`The built-in ${String(key)} cannot be replaced while a program is checked.`);
  }
  lockGetters.add(get);
  defineProperty(owner, key, { get, set, configurable: false });
}

/** A suite hands its callbacks to the program, and their text may hold the answers. */
function showSourceOnlyOf(paths: string[]): void {
  const sources = paths.map((path): string => apply(nativeToString, factoryOf(path) ?? Object, []));
  Function.prototype.toString = function toString(this: { name: string }): string {
    const text: string = apply(nativeToString, originalOf(this), []);
    const isReadable = withOriginals(() => sources.some((source) => source.includes(text)));
    return isReadable ? text : `function ${this.name}() { [native code] }`;
  };
}

function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}
