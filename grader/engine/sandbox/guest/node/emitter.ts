import { runtime } from "./runtime.js";

type Listener = (...args: unknown[]) => unknown;

/** The usual part of Node's EventEmitter. */
export class Emitter {
  #listeners: { event: string; listener: Listener; isOnce?: boolean }[] = [];

  on(event: string, listener: Listener): this {
    return this.#add(event, listener, false);
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    return this.#add(event, listener, true);
  }

  off(event: string, listener: Listener): this {
    const last = this.#listeners.findLast((each) => each.event === event && each.listener === listener);
    this.#listeners = this.#listeners.filter((each) => each !== last);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    this.#listeners = this.#listeners.filter((each) => event !== undefined && each.event !== event);
    return this;
  }

  listenerCount(event: string): number {
    return this.#listeners.filter((each) => each.event === event).length;
  }

  emit(event: string, ...args: unknown[]): boolean {
    const called = this.#listeners.filter((each) => each.event === event);
    for (const entry of called) {
      if (entry.isOnce) this.#listeners = this.#listeners.filter((each) => each !== entry);
      runtime.unawaited(entry.listener.apply(this, args));
    }
    return called.length > 0;
  }

  #add(event: string, listener: Listener, isOnce: boolean): this {
    if (typeof listener !== "function")
      throw new TypeError(`on("${event}", …) needs a function to call, not the result of one.`);
    this.#listeners.push({ event, listener, isOnce });
    return this;
  }
}
