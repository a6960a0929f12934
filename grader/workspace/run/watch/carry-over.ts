import { isValidElement } from "react";

type Fields = Record<string, unknown>;

/**
 * The newly loaded view, holding the objects that the running one was given. They keep their state, and take on the
 * methods of their reloaded classes and any fields that are new.
 */
export function carryOver<Value>(running: unknown, fresh: Value): Value {
  if (isValidElement<Fields>(running) && isValidElement<Fields>(fresh)) {
    const props = Object.entries(fresh.props).map(([name, value]) => [name, carryOver(running.props[name], value)]);
    return { ...fresh, props: Object.fromEntries(props) };
  }
  if (Array.isArray(running) && Array.isArray(fresh)) {
    return fresh.map((item, index) => carryOver(running[index], item)) as Value;
  }
  // Plain values, such as a title or a style, are part of the code that was just edited.
  if (!isSameKind(running, fresh) || running.constructor === Object) return fresh;
  upgrade(running, fresh as Fields, new Set());
  return running as Value;
}

function upgrade(running: Fields, fresh: Fields, seen: Set<unknown>): void {
  if (seen.has(running)) return;
  seen.add(running);
  Reflect.setPrototypeOf(running, Object.getPrototypeOf(fresh));
  if (Array.isArray(running) && Array.isArray(fresh)) {
    // An array's length is state, and its items are mostly of one class.
    running.forEach((item: unknown, index) => {
      const model = fresh[index] ?? fresh[0];
      if (isSameKind(item, model)) upgrade(item, model, seen);
    });
    return;
  }
  for (const [name, value] of Object.entries(fresh)) {
    const kept = running[name];
    if (!Object.hasOwn(running, name)) {
      Reflect.defineProperty(running, name, Object.getOwnPropertyDescriptor(fresh, name)!);
    } else if (isSameKind(kept, value)) {
      upgrade(kept, value as Fields, seen);
    }
  }
}

function isSameKind(running: unknown, fresh: unknown): running is Fields {
  const kindOf = (value: unknown): string | undefined =>
    typeof value === "object" && value !== null ? value.constructor?.name : undefined;
  return kindOf(running) !== undefined && kindOf(running) === kindOf(fresh);
}
