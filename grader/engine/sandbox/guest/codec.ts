// Turns values into the JSON text of a Wire, and back. The text is built by hand because JSON.stringify would obey a
// program's toJSON, and would lose NaN and undefined.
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
  stringify,
} from "./primordials.js";

const [NativeMap, NativeSet, NativeDate, NativeRegExp] = [Map, Set, Date, RegExp];
const { get: getFromMap, set: setInMap } = Map.prototype;

const handles: object[] = [];
const handleIds = new Map<object, number>();

/** Objects stay here, and the host gets a handle. */
export function encode(value: unknown): string {
  if (!isObject(value)) return encodePrimitive(value);
  let id: number | undefined = apply(getFromMap, handleIds, [value]);
  if (id === undefined) {
    id = handles.length;
    append(handles, value);
    apply(setInMap, handleIds, [value, id]);
  }
  return `["handle",${id},"${kindOf(value)}"]`;
}

export function hasHandle(value: object): boolean {
  return apply(getFromMap, handleIds, [value]) !== undefined;
}

interface Ancestors {
  value: object;
  parent?: Ancestors;
}

/** A deep copy, in which each property is read once. `console.log` does not run getters, and a suite's copy does. */
export function encodeCopy(value: unknown, withGetters: boolean, ancestors?: Ancestors): string {
  if (typeof value === "function") return `["function",${text(value.name)}]`;
  if (typeof value !== "object" || value === null) return encodePrimitive(value);
  for (let above = ancestors; above; above = above.parent) if (above.value === value) return '["cycle"]';

  const path = { value, parent: ancestors };
  if (isArray(value)) return `["array",${encodeList(value, withGetters, path)}]`;
  const prototype = getPrototypeOf(value);
  const names = keys(value);
  let className = '"Object"';
  if (prototype !== objectPrototype && prototype !== null) {
    if (value instanceof NativeError)
      return `["error",${text(value.name)},${text(value.message)},${text(value.stack)}]`;
    if (value instanceof NativeMap) return `["map",${encodeList([...value].flat(), withGetters, path)}]`;
    if (value instanceof NativeSet) return `["set",${encodeList([...value], withGetters, path)}]`;
    if (value instanceof NativeDate) return `["date",${encodePrimitive(+value)}]`;
    className = text(prototype.constructor?.name);
    if (withGetters) appendGetters(prototype, names);
  }
  let fields = "";
  for (let index = 0; index < names.length; index++) {
    const field = encodeCopy((value as Record<string, unknown>)[names[index]], withGetters, path);
    fields += `${index > 0 ? "," : ""}${stringify(names[index])},${field}`;
  }
  return `["object",${className},[${fields}]]`;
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

function encodeList(items: unknown[], withGetters: boolean, path: Ancestors): string {
  let list = "";
  for (let index = 0; index < items.length; index++) {
    list += (index > 0 ? "," : "") + encodeCopy(items[index], withGetters, path);
  }
  return `[${list}]`;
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

function encodePrimitive(value: unknown): string {
  switch (typeof value) {
    case "number":
      // Only a finite number is 0 away from itself.
      return value - value === 0 ? `${value}` : `["number","${value}"]`;
    case "string":
      return stringify(value);
    case "undefined":
      return '["undefined"]';
    case "bigint":
      return `["bigint","${value}"]`;
    case "symbol":
      return `["symbol",${text(value.description)}]`;
    default:
      return `${value}`;
  }
}

function text(value: unknown): string {
  return stringify(typeof value === "string" ? value : NativeString(value ?? ""));
}

function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}
