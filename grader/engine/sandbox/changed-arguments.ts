// Does to a suite's objects what a call did to its copies of them. guest/changed-arguments.ts finds what that was.
import type { Change } from "./protocol.js";
import { builtInKind, fromWire, pairs, setFields, type References } from "./wire.js";

/** The objects among these values that cross as copies, in the order in which the guest numbers them. */
export function copiedObjects(values: unknown[], references: References, found: object[] = []): object[] {
  for (const value of values) {
    if (typeof value !== "object" || value === null || references.handleOf(value)) continue;
    found.push(value);
    const kind = builtInKind(value);
    const inside = kind === "Map" ? [...(value as Map<unknown, unknown>)].flat() : Object.values(value);
    copiedObjects(kind === "Set" ? [...(value as Set<unknown>)] : inside, references, found);
  }
  return found;
}

export function applyChanges(changes: Change[], originals: object[], references: References): void {
  for (const [index, items] of changes) {
    const contents = items.map((item) => ("copy" in item ? originals[item.copy] : fromWire(item.value, references)));
    refill(originals[index], contents);
  }
}

function refill(original: object, contents: unknown[]): void {
  const kind = builtInKind(original);
  if (kind === "Date") {
    (original as Date).setTime(Number(contents[0]));
  } else if (kind === "Map") {
    const map = original as Map<unknown, unknown>;
    map.clear();
    for (const [key, value] of pairs(contents)) map.set(key, value);
  } else if (kind === "Set") {
    const set = original as Set<unknown>;
    set.clear();
    for (const item of contents) set.add(item);
  } else if (Array.isArray(original)) {
    Reflect.set(original, "length", contents.length);
    contents.forEach((item, index) => Reflect.set(original, index, item));
  } else {
    for (const key of Object.keys(original)) Reflect.deleteProperty(original, key);
    setFields(original, contents);
  }
}
