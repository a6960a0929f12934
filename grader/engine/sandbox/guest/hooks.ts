// The other end of what the compiler adds to a program that is graded: see grader/engine/compiler/instrument.ts.
import { unawaited } from "./clock.js";
import { ask } from "./host.js";
import { due, nearEnd, sample } from "./loops.js";
import { apply, defineProperty, globalValue, newTable, type AnyFunction } from "./primordials.js";
import { endShortcuts, isTakingShortcuts, noteHolder, offerShortcut } from "./shortcuts.js";

/** Stands in for a required function. It gets the call's arguments, its `this`, and the student's own function. */
export type Interceptor = (args: unknown[], self: unknown, original: AnyFunction) => unknown;

interface Hook {
  /** The hooked function or class. A method has none. */
  value?: unknown;
  isDeclared?: boolean;
  interceptor?: Interceptor;
  /** What the interceptor calls, if it does nothing else. */
  standIn?: AnyFunction;
  returnedAt?: number;
  /** Gives a stand-in for a method to the class, if that lacks the method. */
  supply?: () => void;
  hasStandIn?: boolean;
  wasStoodInFor?: boolean;
}

const hooks = newTable<Hook>();
const probesReached = newTable<unknown>();

/** The first required function that the current request entered, for saying where a failure happened. */
export const currentRequest: { entered?: string } = { entered: undefined };

export function hookOf(name: string): Hook {
  return (hooks[name] ??= {
    value: undefined,
    isDeclared: false,
    interceptor: undefined,
    standIn: undefined,
    returnedAt: undefined,
    supply: undefined,
    hasStandIn: false,
    wasStoodInFor: false,
  });
}

export function intercept(name: string, interceptor: Interceptor | undefined): void {
  endShortcuts();
  const hook = hookOf(name);
  hook.standIn = undefined;
  hook.interceptor = interceptor;
  // A caller of a function that was never written finds the stand-in as a global, and so keeps its own marks.
  if (!hook.isDeclared && !(name in globalThis))
    globalValue(
      name,
      hooked(name, () => undefined),
    );
}

/** Tells the host, once, that something else has answered in this function's place. */
export function noteStandIn(name: string): void {
  const hook = hookOf(name);
  if (hook.wasStoodInFor) return;
  hook.wasStoodInFor = true;
  ask("stoodIn", name);
}

/** A caller of a method that was never written finds the stand-in on the class, and so keeps its own marks. */
export function supplyMethod(name: string): void {
  const hook = hookOf(name);
  hook.hasStandIn = true;
  hook.supply?.();
}

function wrap(name: string, original: unknown): unknown {
  if (typeof original !== "function") return original;
  hookOf(name).isDeclared = true;
  return (originals ? watched : hooked)(name, original as AnyFunction);
}

function wrapWithShortcut(name: string, original: unknown): unknown {
  const hook = hookOf(name);
  const wrapper = wrap(name, original);
  if (wrapper === original) return original;
  offerShortcut(wrapper as AnyFunction, () =>
    hook.interceptor ? hook.wasStoodInFor && hook.standIn : (original as AnyFunction),
  );
  return wrapper;
}

/** The function behind each proxy, once `hookWithProxies` has been called. */
let originals: WeakMap<object, object> | undefined;

/** A suite in the sandbox swaps nothing by name, and must see each function's own name, length and properties. */
export function hookWithProxies(): void {
  originals = new WeakMap();
}

export function originalOf(value: object): object {
  return originals?.get(value) ?? value;
}

function watched(name: string, original: AnyFunction): AnyFunction {
  const proxy = new Proxy(original, {
    apply(_target, self, args): unknown {
      currentRequest.entered ??= name;
      const result = apply(original, self, args);
      currentRequest.entered = name;
      return result;
    },
  });
  originals?.set(proxy, original);
  return proxy;
}

function hooked(name: string, original: AnyFunction): AnyFunction {
  const hook = hookOf(name);
  return function (this: unknown, ...args: unknown[]): unknown {
    currentRequest.entered ??= name;
    return hook.interceptor === undefined ? apply(original, this, args) : hook.interceptor(args, this, original);
  };
}

/** A program knows this object as `__rollcall`. */
export const instrumentation = Object.freeze({
  due,
  sample,
  nearEnd,
  unawaited,

  function: (name: string, value: unknown): unknown => (hookOf(name).value = wrapWithShortcut(name, value)),

  /** For a method that is written as a field, and so is made anew for each object. */
  field: (name: string, value: unknown): unknown =>
    isTakingShortcuts() && hookOf(name).isDeclared && !hookOf(name).interceptor ? value : wrap(name, value),

  /** `methods` gives, for each required method, its spellings. Suites can call it by the first. */
  class(name: string, value: { prototype: Record<string, unknown> }, methods: string[][]): unknown {
    hookOf(name).value = value;
    if (methods.length > 0) noteHolder(value.prototype);
    for (const [method, ...others] of methods) {
      const spelling = [method, ...others].find((candidate) => isMethod(value.prototype, candidate));
      if (spelling === undefined) {
        noteUnwritten(`${name}.${method}`, value.prototype, method);
        continue;
      }
      const property = {
        value: wrapWithShortcut(`${name}.${method}`, value.prototype[spelling]),
        writable: true,
        configurable: true,
      };
      defineProperty(value.prototype, spelling, property);
      defineProperty(value.prototype, method, property);
    }
    return value;
  },

  constructorThrew(name: string, self: unknown, error: unknown): void {
    const { interceptor } = hookOf(`${name}.constructor`);
    if (interceptor === undefined) throw error;
    interceptor([], self, () => undefined);
  },

  returned(name: string, line: number, value: unknown): unknown {
    hookOf(name).returnedAt = line;
    return value;
  },

  /** A probe of the search for a faulty line: see grader/engine/diagnosis/search/probes.ts. */
  ran(probe: number): void {
    probesReached[probe] ??= ask("ran", probe) ?? true;
  },

  /** Comes before a top-level statement, and says whether to run it. */
  begin: (statement: string): unknown => ask("begin", statement),

  end(value: unknown): unknown {
    ask("end");
    return value;
  },
});

function noteUnwritten(name: string, prototype: object, method: string): void {
  const hook = hookOf(name);
  hook.supply = () => {
    if (method in prototype) return;
    defineProperty(prototype, method, { value: hooked(name, () => undefined), writable: true, configurable: true });
  };
  // A run of the whole program makes its classes anew.
  if (hook.hasStandIn) hook.supply();
}

function isMethod(prototype: object | null | undefined, name: string): boolean {
  if (!prototype) return false;
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  return descriptor ? typeof descriptor.value === "function" : isMethod(Object.getPrototypeOf(prototype), name);
}
