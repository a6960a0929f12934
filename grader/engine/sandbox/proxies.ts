import type { Operation } from "./guest/requests.js";
import type { Wire } from "./protocol.js";
import { UNTRUSTED_KEYS, type References } from "./wire.js";

type Handle = Extract<Wire, ["handle", ...unknown[]]>;
type Callback = (...args: unknown[]) => unknown;

/** The method by which an object tells `inspect` what to show in its place. */
const CUSTOM_INSPECT = Symbol.for("nodejs.util.inspect.custom");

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

  private newProxy(kind: Handle[2]): object {
    const { guest } = this;
    // A bound function can be called and constructed, and has no `prototype` that the proxy would have to report.
    const target: object = kind === "function" ? function () {}.bind(null) : kind === "array" ? [] : {};
    Reflect.set(target, CUSTOM_INSPECT, () => guest.requestCopy("identity", proxy));
    const isArrayLength = (key: string | symbol): boolean => kind === "array" && key === "length";
    // Methods such as `map` and `toString` are the host's, so a program that replaces its own changes nothing.
    const isHosts = (key: string | symbol): key is symbol =>
      typeof key === "symbol" || UNTRUSTED_KEYS.has(key) || (key in Object.getPrototypeOf(target) && key !== "length");

    const proxy: object = new Proxy(target, {
      get: (_target, key) => {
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
