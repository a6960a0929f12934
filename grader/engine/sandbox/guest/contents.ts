// What a collection holds, read with built-ins that a program cannot replace.
import type { HandleKind } from "../protocol.js";
import { append, apply, getPrototypeOf, isArray, keys, objectPrototype } from "./primordials.js";

const [mapPrototype, setPrototype, datePrototype] = [Map.prototype, Set.prototype, Date.prototype];
const iteratorPrototype: object = getPrototypeOf(getPrototypeOf([].values()) as object) as object;
const [forEachInMap, forEachInSet, getTime] = [mapPrototype.forEach, setPrototype.forEach, datePrototype.getTime];
const { isPrototypeOf } = Object.prototype;

export function kindOf(value: object): HandleKind {
  if (typeof value === "function") return "function";
  if (isArray(value)) return "array";
  if (getPrototypeOf(value) === objectPrototype) return "object";
  if (apply(isPrototypeOf, mapPrototype, [value])) return "map";
  if (apply(isPrototypeOf, setPrototype, [value])) return "set";
  if (apply(isPrototypeOf, datePrototype, [value])) return "date";
  return apply(isPrototypeOf, iteratorPrototype, [value]) ? "iterator" : "object";
}

/** The items of a list or a Set, the keys and values of a Map or an object in turn, or the time of a Date. */
export function contentsOf(value: object): unknown[] {
  const contents: unknown[] = [];
  const add = (item: unknown): void => append(contents, item);
  const kind = kindOf(value);
  if (isArray(value)) for (let index = 0; index < value.length; index++) contents[index] = value[index];
  else if (kind === "map") apply(forEachInMap, value, [(item: unknown, key: unknown) => (add(key), add(item))]);
  else if (kind === "set") apply(forEachInSet, value, [add]);
  else if (kind === "date") add(apply(getTime, value, []));
  else if (kind === "iterator") for (const item of value as Iterable<unknown>) add(item);
  else {
    const names = keys(value);
    for (let index = 0; index < names.length; index++) {
      add(names[index]);
      add((value as Record<string, unknown>)[names[index]]);
    }
  }
  return contents;
}
