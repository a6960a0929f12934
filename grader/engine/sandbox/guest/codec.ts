// Turns values into a Wire, and back. JSON.stringify alone would obey a program's toJSON, and would lose NaN and
// undefined. So it is given only lists that are made here, and that inherit nothing.
import type { Wire } from "../protocol.js";
import { kindOf } from "./contents.js";
import {
  append,
  apply,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isArray,
  keys,
  NativeError,
  NativeNumber,
  NativeString,
  objectPrototype,
  ownKeys,
  setPrototypeOf,
} from "./primordials.js";

const [NativeMap, NativeSet, NativeDate, NativeRegExp] = [Map, Set, Date, RegExp];
const { get: getFromMap, set: setInMap } = Map.prototype;

const tagged = bare<Wire & object>;
const UNDEFINED = tagged(["undefined"]);

const handles: object[] = [];
const handleIds = new Map<object, number>();

/** Objects stay here, and the host gets a handle. */
export function encode(value: unknown): Wire {
  if (!isObject(value)) return encodePrimitive(value);
  let id: number | undefined = apply(getFromMap, handleIds, [value]);
  if (id === undefined) {
    id = handles.length;
    append(handles, value);
    apply(setInMap, handleIds, [value, id]);
  }
  return tagged(["handle", id, kindOf(value)]);
}

export function hasHandle(value: object): boolean {
  return apply(getFromMap, handleIds, [value]) !== undefined;
}

interface Ancestors {
  value: object;
  parent?: Ancestors;
}

/** A deep copy, in which each property is read once. `console.log` does not run getters, and a suite's copy does. */
export function encodeCopy(value: unknown, withGetters: boolean, ancestors?: Ancestors): Wire {
  if (typeof value === "function") return tagged(["function", text(value.name)]);
  if (typeof value !== "object" || value === null) return encodePrimitive(value);
  for (let above = ancestors; above; above = above.parent) if (above.value === value) return tagged(["cycle"]);

  const path = { value, parent: ancestors };
  if (isArray(value)) return tagged(["array", encodeList(value, withGetters, path)]);
  const prototype = getPrototypeOf(value);
  const names = keys(value);
  let className = "Object";
  if (prototype !== objectPrototype && prototype !== null) {
    if (value instanceof NativeError)
      return tagged(["error", text(value.name), text(value.message), text(value.stack)]);
    if (value instanceof NativeMap) return tagged(["map", encodeList([...value].flat(), withGetters, path)]);
    if (value instanceof NativeSet) return tagged(["set", encodeList([...value], withGetters, path)]);
    if (value instanceof NativeDate) return tagged(["date", encodePrimitive(+value)]);
    className = text(prototype.constructor?.name);
    if (withGetters) appendGetters(prototype, names);
  }
  const fields = bare<Wire[]>([]);
  for (let index = 0; index < names.length; index++) {
    const field = (value as Record<string, unknown>)[names[index]];
    fields[2 * index] = names[index];
    fields[2 * index + 1] = typeof field === "string" ? field : encodeCopy(field, withGetters, path);
  }
  return tagged(["object", className, fields]);
}

/** Takes away what a list or an object inherits, since a program may have added to that. */
export function bare<Value extends object>(value: Value): Value {
  setPrototypeOf(value, null);
  return value;
}

export function decode(wire: Wire, callbackFor: (id: number) => unknown): unknown {
  if (!isArray(wire)) return wire;
  switch (wire[0]) {
    case "plain":
      return wire[1];
    case "handle":
      return handles[wire[1]];
    case "callback":
      return callbackFor(wire[1]);
    case "number":
      return NativeNumber(wire[1]);
    case "bigint":
      return BigInt(wire[1]);
    case "array": {
      const items: unknown[] = wire[1];
      for (let index = 0; index < items.length; index++) {
        if (typeof items[index] === "object") items[index] = decode(wire[1][index], callbackFor);
      }
      return items;
    }
    case "map": {
      const items = decode(["array", wire[1]], callbackFor) as unknown[];
      const map = new NativeMap();
      for (let index = 0; index < items.length; index += 2) apply(setInMap, map, [items[index], items[index + 1]]);
      return map;
    }
    case "set":
      return new NativeSet(decode(["array", wire[1]], callbackFor) as unknown[]);
    case "date":
      return new NativeDate(decode(wire[1], callbackFor) as number);
    case "regexp":
      return new NativeRegExp(wire[1], wire[2]);
    case "object": {
      const object = {};
      for (let index = 0; index < wire[2].length; index += 2) {
        const value = decode(wire[2][index + 1], callbackFor);
        defineProperty(object, wire[2][index] as string, {
          value,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      }
      return object;
    }
    default:
      return undefined;
  }
}

function encodeList(items: unknown[], withGetters: boolean, path: Ancestors): Wire[] {
  const list = bare<Wire[]>([]);
  for (let index = 0; index < items.length; index++) list[index] = encodeCopy(items[index], withGetters, path);
  return list;
}

function appendGetters(prototype: object | null, names: string[]): void {
  if (prototype === null || prototype === objectPrototype) return;
  const inherited = ownKeys(prototype);
  for (let index = 0; index < inherited.length; index++) {
    const name = inherited[index];
    if (typeof name === "string" && getOwnPropertyDescriptor(prototype, name)?.get) append(names, name);
  }
  appendGetters(getPrototypeOf(prototype), names);
}

function encodePrimitive(value: unknown): Wire {
  switch (typeof value) {
    case "number":
      // Only a finite number is 0 away from itself.
      return value - value === 0 ? value : tagged(["number", NativeString(value)]);
    case "undefined":
      return UNDEFINED;
    case "bigint":
      return tagged(["bigint", NativeString(value)]);
    case "symbol":
      return tagged(["symbol", text(value.description)]);
    default:
      return value as string | boolean | null;
  }
}

function text(value: unknown): string {
  return typeof value === "string" ? value : NativeString(value ?? "");
}

function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}
