// A hook costs several times as much as a small function. So in a long loop, the properties that hold hooks hold what
// those would call. Anything that puts in a stand-in ends that first.
import { append, apply, defineProperty, getOwnPropertyDescriptor, ownKeys, type AnyFunction } from "./primordials.js";

/** What a hook would call, if it would do nothing else. */
type Target = () => AnyFunction | false | undefined;

const targets = new WeakMap<object, Target>();
const { get, set } = WeakMap.prototype;
const holders: object[] = [];
let taken: { holder: object; key: PropertyKey; hook: unknown; target: AnyFunction }[] | undefined;

export function offerShortcut(hook: AnyFunction, target: Target): void {
  apply(set, targets, [hook, target]);
}

/** An object whose properties may be hooks, such as a class's prototype. */
export function noteHolder(holder: object): void {
  append(holders, holder);
}

export function isTakingShortcuts(): boolean {
  return taken !== undefined;
}

export function takeShortcuts(): void {
  taken ??= [];
  for (let index = 0; index < holders.length; index++) {
    const holder = holders[index];
    const keys = ownKeys(holder);
    for (let at = 0; at < keys.length; at++) {
      const hook = valueOf(holder, keys[at]);
      const target = (apply(get, targets, [hook]) as Target | undefined)?.();
      if (target && defineProperty(holder, keys[at], { value: target }))
        append(taken, { holder, key: keys[at], hook, target });
    }
  }
}

export function endShortcuts(): void {
  if (taken === undefined) return;
  for (let index = 0; index < taken.length; index++) {
    const { holder, key, hook, target } = taken[index];
    if (valueOf(holder, key) === target) defineProperty(holder, key, { value: hook });
  }
  taken = undefined;
}

function valueOf(holder: object, key: PropertyKey): unknown {
  return getOwnPropertyDescriptor(holder, key)?.value;
}
