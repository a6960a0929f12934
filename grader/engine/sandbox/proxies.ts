import type { Operation } from "./guest/requests.js";
import type { HandleKind, Wire } from "./protocol.js";
import { pairs, UNTRUSTED_KEYS, type References } from "./wire.js";

type Handle = Extract<Wire, ["handle", ...unknown[]]>;
type Callback = (...args: unknown[]) => unknown;

/** The method by which an object tells `inspect` what to show in its place. */
const CUSTOM_INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** What stands behind each proxy, so that jest and `instanceof` see the right kind of object. */
const NEW_TARGET: Record<HandleKind, () => object> = {
  // A bound function can be called and constructed, and has no `prototype` that the proxy would have to report.
  function: () => function () {}.bind(null),
  array: () => [],
  map: () => new Map(),
  set: () => new Set(),
  date: () => Object.assign(new Date(), { [Symbol.toStringTag]: "Date" }),
  iterator: () => ({}),
  object: () => ({}),
};

export interface Requester {
  /** Objects in the result come as proxies. */
  request(operation: Operation, ...args: unknown[]): unknown;
  requestCopy(operation: Operation, ...args: unknown[]): unknown;
}

/** Lets the host use a guest's objects as its own, while they stay where they are, and the guest call the host's functions. */
export class Proxies implements References {
  readonly callbacks: Callback[] = [];
  private readonly byId = new Map<number, object>();
  private readonly handles = new WeakMap<object, Handle>();

  constructor(
    private readonly guest: Requester,
    /** Told when the host reads a property that an object lacks. */
    private readonly onAbsent: (key: string) => void,
  ) {}

  handleOf(value: object): Wire | undefined {
    return this.handles.get(value);
  }

  callbackFor(callback: Callback): Wire {
    return ["callback", this.callbacks.push(callback) - 1];
  }

  proxyFor(handle: Handle): object {
    const [, id, kind] = handle;
    let proxy = this.byId.get(id);
    if (proxy === undefined) {
      proxy = this.newProxy(kind);
      this.byId.set(id, proxy);
      this.handles.set(proxy, handle);
    }
    return proxy;
  }

  /** An error of the host's that stands for one which the guest threw, and is an instance of the same classes. */
  errorFor(handle: Wire, name: string, message: string): Error {
    const error = Object.assign(new Error(message), { name });
    this.handles.set(error, handle as Handle);
    return error;
  }

  private newProxy(kind: HandleKind): object {
    const { guest } = this;
    const target = NEW_TARGET[kind]();
    const contents = (): unknown[] => [...(guest.request("contentsOf", proxy) as unknown[])];
    const items = (): unknown[] => (kind === "map" ? pairs(contents()) : contents());
    const isCollection = kind === "map" || kind === "set";
    const inherited: object =
      kind === "function" || kind === "array" ? Object.getPrototypeOf(target) : Object.prototype;
    Reflect.set(target, CUSTOM_INSPECT, () => guest.requestCopy("identity", proxy));
    const isArrayLength = (key: string | symbol): boolean => kind === "array" && key === "length";
    // Methods such as `map` and `includes` are the host's, so a program that replaces its own changes nothing.
    const isHosts = (key: string | symbol): key is symbol =>
      typeof key === "symbol" || UNTRUSTED_KEYS.has(key) || (key in inherited && key !== "length");

    const proxy: object = new Proxy(target, {
      get: (_target, key) => {
        // jest compares collections by these two, so the program has no say in them.
        if (key === Symbol.iterator && (isCollection || kind === "iterator")) return () => items().values();
        if (key === "size" && isCollection) return items().length;
        if (key === Symbol.hasInstance && kind === "function") {
          return (value: object) => this.handles.has(value) && guest.request("isInstance", value, proxy);
        }
        if ((key === "toString" || key === "valueOf") && inherited === Object.prototype) {
          return guest.request("override", proxy, key) ?? Reflect.get(target, key);
        }
        if (isHosts(key)) return Reflect.get(target, key);
        const value = guest.request("get", proxy, key);
        if (value === undefined) this.onAbsent(key);
        return value;
      },
      set: (_target, key, value) => typeof key === "string" && guest.request("set", proxy, key, value) === undefined,
      has: (_target, key) => (isHosts(key) ? key in target : guest.request("has", proxy, key) === true),
      ownKeys: () => {
        const keys = (guest.requestCopy("keys", proxy) as string[]).filter((key) => !isHosts(key));
        return kind === "array" ? [...keys, "length"] : keys;
      },
      getOwnPropertyDescriptor: (_target, key) => {
        if (isHosts(key) || guest.request("has", proxy, key) !== true) return undefined;
        const isOrdinary = !isArrayLength(key);
        return {
          value: guest.request("get", proxy, key),
          writable: true,
          enumerable: isOrdinary,
          configurable: isOrdinary,
        };
      },
      apply: (_target, self, args) => guest.request("call", proxy, this.handles.has(self) ? self : undefined, args),
      construct: (_target, args) => guest.request("construct", proxy, args) as object,
    });
    return proxy;
  }
}
