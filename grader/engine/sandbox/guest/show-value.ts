// A value on one line, as the step view shows it. It calls no getter, and its work is bounded by the line's length.

const LONGEST = 200;
const DEEPEST = 3;
const MOST_ITEMS = 20;
const LONGEST_STRING = 80;

/** What is nested is left out, a level at a time, until the rest fits. */
export function showValue(value: unknown): string {
  for (let depth = DEEPEST; ; depth--) {
    const text = show(value, depth, LONGEST);
    if (text.length <= LONGEST) return text;
    if (depth === 1) return `${text.slice(0, LONGEST)}…`;
  }
}

/** It may stop anywhere once it has passed `room`. */
function show(value: unknown, depth: number, room: number): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_STRING ? `${value.slice(0, LONGEST_STRING)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function")
    return typeof value.name === "string" && value.name ? `function ${value.name}` : "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Date) return `Date ${JSON.stringify(value)}`;
  if (value instanceof RegExp) return String(value);
  if ("$$typeof" in value) return "a React element";

  const inner = (item: unknown): string => show(item, depth - 1, room);
  function list<Item>(
    open: string,
    close: string,
    items: Iterable<Item>,
    size: number,
    text: (item: Item) => string,
  ): string {
    if (size === 0 || depth === 0) return `${open.trimEnd()}${size === 0 ? "" : "…"}${close.trimStart()}`;
    const parts: string[] = [];
    for (const item of items) {
      if (parts.length === MOST_ITEMS) return `${open}${parts.join(", ")}, … ${size - MOST_ITEMS} more${close}`;
      parts.push(text(item));
      room -= parts[parts.length - 1].length + 2;
      if (room < 0) break;
    }
    return open + parts.join(", ") + close;
  }
  if (Array.isArray(value) || value instanceof Object.getPrototypeOf(Int8Array)) {
    return list("[", "]", value as unknown[], (value as unknown[]).length, inner);
  }
  if (value instanceof Set) return list("Set { ", " }", value, value.size, inner);
  if (value instanceof Map) {
    return list("Map { ", " }", value, value.size, ([key, item]) => `${inner(key)} => ${inner(item)}`);
  }
  const className = Object.getPrototypeOf(value)?.constructor?.name;
  const keys = Object.keys(value);
  return list(className && className !== "Object" ? `${className} { ` : "{ ", " }", keys, keys.length, (key) => {
    const field = Object.getOwnPropertyDescriptor(value, key)!;
    return `${key}: ${field.get ? "(a getter)" : inner(field.value)}`;
  });
}
