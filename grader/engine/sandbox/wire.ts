// The host's side of the Wire format. guest/codec.ts is the other.
import type { Wire } from "./protocol.js";

/** How the two kinds of thing that cannot be copied are named on the wire. */
export interface References {
  handleOf(value: object): Wire | undefined;
  callbackFor(callback: (...args: unknown[]) => unknown): Wire;
  proxyFor(handle: Extract<Wire, ["handle", ...unknown[]]>): unknown;
}

/** Keys by which an object would get a say in how jest compares it, or in how the host treats it. */
export const UNTRUSTED_KEYS: ReadonlySet<string> = new Set([
  "asymmetricMatch",
  "$$typeof",
  "toJSON",
  "then",
  "__proto__",
]);

export function toWire(value: unknown, references: References): Wire {
  switch (typeof value) {
    case "string":
    case "boolean":
      return value;
    case "number":
      return Number.isFinite(value) ? value : ["number", String(value)];
    case "bigint":
      return ["bigint", String(value)];
    case "function":
      return references.handleOf(value) ?? references.callbackFor(value as () => unknown);
    case "object": {
      if (value === null) return null;
      return references.handleOf(value) ?? copyToWire(value, references);
    }
    default:
      return ["undefined"];
  }
}

/** Such as `Map`. Under jest a suite has built-ins of its own, so `instanceof` would not tell. */
export function builtInKind(value: object): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Gives an object these keys and values, which come in turn. */
export function setFields(object: object, values: unknown[]): void {
  for (const [key, value] of pairs(values))
    if (!UNTRUSTED_KEYS.has(String(key))) Reflect.set(object, String(key), value);
}

function copyToWire(value: object, references: References): Wire {
  const convert = (item: unknown): Wire => toWire(item, references);
  if (Array.isArray(value)) {
    const items = value.map(convert);
    return items.every(isPlain) ? ["plain", items.map(plainValueOf)] : ["array", items];
  }
  const kind = builtInKind(value);
  if (kind === "Map") return ["map", [...(value as Map<unknown, unknown>)].flat().map(convert)];
  if (kind === "Set") return ["set", [...(value as Set<unknown>)].map(convert)];
  if (kind === "Date") return ["date", convert(Number(value))];
  if (kind === "RegExp") return ["regexp", (value as RegExp).source, (value as RegExp).flags];
  const fields = Object.entries(value).map(([key, item]): [string, Wire] => [key, convert(item)]);
  if (!fields.every(([, item]) => isPlain(item))) return ["object", "Object", fields.flatMap((field) => field)];
  return ["plain", Object.fromEntries(fields.map(([key, item]) => [key, plainValueOf(item)]))];
}

function isPlain(wire: Wire): boolean {
  return !Array.isArray(wire) || wire[0] === "plain";
}

function plainValueOf(wire: Wire): unknown {
  return Array.isArray(wire) ? wire[1] : wire;
}

/** `forDisplay` gives each copy a class of the right name, so that Node prints it as it would the original. */
export function fromWire(wire: Wire, references: References, forDisplay = false, root?: object): unknown {
  if (!Array.isArray(wire)) return wire;
  const fill = <Target extends object>(target: Target, items: Wire[], add: (values: unknown[]) => void): Target => {
    add(items.map((item) => fromWire(item, references, forDisplay, root ?? target)));
    return target;
  };
  switch (wire[0]) {
    case "handle":
      return references.proxyFor(wire);
    case "number":
      return Number(wire[1]);
    case "bigint":
      return BigInt(wire[1]);
    case "symbol":
      return Symbol(wire[1]);
    case "array": {
      const array: unknown[] = [];
      return fill(array, wire[1], (values) => values.forEach((value) => array.push(value)));
    }
    case "object": {
      const object = forDisplay && wire[1] !== "Object" ? new (named(class {}, wire[1]))() : {};
      return fill(object, wire[2], (values) => setFields(object, values));
    }
    case "map": {
      const map = new Map();
      return fill(map, wire[1], (values) => pairs(values).forEach(([key, value]) => map.set(key, value)));
    }
    case "set": {
      const set = new Set();
      return fill(set, wire[1], (values) => values.forEach((value) => set.add(value)));
    }
    case "date":
      return new Date(Number(fromWire(wire[1], references)));
    case "function":
      return named(() => {}, wire[1]);
    case "error":
      return Object.defineProperties(new Error(wire[2]), {
        name: { value: wire[1] },
        stack: { value: `${wire[1]}: ${wire[2]}` },
      });
    case "cycle":
      return root;
    default:
      return undefined;
  }
}

function named<Named extends object>(target: Named, name: string): Named {
  return Object.defineProperty(target, "name", { value: name });
}

export function pairs(values: unknown[]): [unknown, unknown][] {
  const found: [unknown, unknown][] = [];
  for (let index = 0; index < values.length; index += 2) found.push([values[index], values[index + 1]]);
  return found;
}
