// Standard input, or a file, as a stream. A line comes only when the program waits for one, as it does from a person.
import type { EventSource } from "../extension.js";
import { TextBuffer } from "./buffer.js";
import { Emitter } from "./emitter.js";
import { emitExit, forgetExitListeners } from "./exit-listeners.js";
import { runtime } from "./runtime.js";

/** Whatever takes lines from a stream. */
export interface Reader {
  isWaiting(): boolean;
  /** Undefined is the end. */
  take(line: string | undefined): void;
}

/** Those that may still have something to deliver. */
export const readers = new Map<Reader, InputStream>();

export class InputStream extends Emitter {
  readonly isTTY = false;
  readonly fd = 0;
  #isText = false;
  #isPaused = false;
  #hasEnded = false;
  #unread: string | undefined;

  /** `nextLine` gives undefined at the end, and `rest` all that is left at once. */
  constructor(
    readonly nextLine: () => string | undefined,
    readonly rest: () => string,
  ) {
    super();
    this.reset();
  }

  reset(): void {
    this.removeAllListeners();
    this.#isText = this.#isPaused = this.#hasEnded = false;
    const isWaiting = (): boolean => !this.#isPaused && this.listenerCount("data") + this.listenerCount("readable") > 0;
    const reader: Reader = {
      isWaiting,
      take: (line) => (line === undefined ? this.#end() : this.#give(`${line}\n`)),
    };
    readers.set(reader, this);
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  pause(): this {
    this.#isPaused = true;
    return this;
  }

  resume(): this {
    this.#isPaused = false;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  unref(): this {
    return this;
  }

  read(): string | TextBuffer | null {
    const text = this.#unread;
    this.#unread = undefined;
    return text === undefined ? null : this.#chunkOf(text);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | TextBuffer> {
    const text = this.rest();
    if (text !== "") yield this.#chunkOf(text);
  }

  /** As from a pipe. Programs count on that when they handle their whole input in one event. */
  get #getsAllAtOnce(): boolean {
    return this.listenerCount("end") + this.listenerCount("readable") > 0 || runtime.ask("isPiped") === true;
  }

  #give(text: string): void {
    this.#unread = (this.#unread ?? "") + text + (this.#getsAllAtOnce ? this.rest() : "");
    if (this.listenerCount("data") > 0) this.emit("data", this.read());
    else this.emit("readable");
  }

  #end(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.emit("end");
    this.emit("close");
  }

  #chunkOf(text: string): string | TextBuffer {
    return this.#isText ? text : TextBuffer.from(text);
  }
}

export const stdin = new InputStream(
  () => runtime.ask("inputLine") as string | undefined,
  () => runtime.ask("restOfInput") as string,
);

export function streamOf(text: string): InputStream {
  const lines = text
    .split(/(?<=\n)/)
    .filter((line) => line !== "")
    .reverse();
  return new InputStream(
    () => lines.pop()?.replace(/\n$/, ""),
    () => lines.splice(0).reverse().join(""),
  );
}

export const inputEvents: EventSource = {
  deliver() {
    const [, stream] = [...readers].find(([reader]) => reader.isWaiting()) ?? [];
    if (stream === undefined) return false;
    const line = stream.nextLine();
    for (const [reader, source] of [...readers]) {
      if (source !== stream || !(line === undefined || reader.isWaiting())) continue;
      if (line === undefined) readers.delete(reader);
      reader.take(line);
    }
    return true;
  },

  finish() {
    const open = [...readers.keys()];
    readers.clear();
    for (const reader of open) reader.take(undefined);
    return open.length > 0 || emitExit();
  },

  reset() {
    readers.clear();
    forgetExitListeners();
    stdin.reset();
  },
};
