// node:readline, with callbacks and with promises.
import { Emitter } from "./emitter.js";
import { InputStream, readers, type Reader } from "./input-stream.js";
import { runtime } from "./runtime.js";

interface Options {
  input?: unknown;
  output?: unknown;
  prompt?: string;
}

class Interface extends Emitter {
  readonly input: InputStream;
  readonly output: unknown;
  closed = false;
  #prompt: string;
  #isPaused = false;
  #onAnswer: ((line: string) => unknown) | undefined;
  /** Lines that a `for await` has yet to take. There is no list without one. */
  #queue: string[] | undefined;
  #wake: (() => void) | undefined;
  readonly #reader: Reader = {
    isWaiting: () => !this.#isPaused && Boolean(this.#onAnswer ?? this.#wake ?? this.listenerCount("line")),
    take: (line) => (line === undefined ? this.close() : this.#take(line)),
  };

  constructor(first: Options | InputStream, second?: unknown) {
    super();
    const {
      input,
      output,
      prompt = "> ",
    }: Options = first instanceof InputStream ? { input: first, output: second } : { ...first };
    if (!(input instanceof InputStream)) throw new TypeError("createInterface needs { input: process.stdin }.");
    this.#prompt = prompt;
    this.input = input;
    this.output = output;
    readers.set(this.#reader, input);
  }

  question(prompt: unknown, ...rest: unknown[]): unknown {
    if (this.closed) throw new Error("readline was closed. Call close() only after the last question has its answer.");
    const onAnswer = rest.at(-1);
    // As in Node, a question that is asked before the last one has its answer is lost.
    if (this.#onAnswer) return;
    this.#show(String(prompt));
    this.#onAnswer = typeof onAnswer === "function" ? (onAnswer as () => unknown) : undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    if (!this.closed) this.#show(this.#prompt);
  }

  pause(): this {
    this.#isPaused = true;
    return this;
  }

  resume(): this {
    this.#isPaused = false;
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    readers.delete(this.#reader);
    this.#wake?.();
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const queue = (this.#queue ??= []);
    while (queue.length > 0 || !this.closed) {
      if (queue.length > 0) yield queue.shift()!;
      else await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  #show(prompt: string): void {
    this.#isPaused = false;
    if (this.output === runtime.process.stdout) runtime.ask("prompt", prompt);
  }

  #take(line: string): void {
    const [onAnswer, wake] = [this.#onAnswer, this.#wake];
    this.#onAnswer = undefined;
    if (onAnswer) return void runtime.unawaited(onAnswer(line));
    this.#wake = undefined;
    this.#queue?.push(line);
    wake?.();
    this.emit("line", line);
  }
}

class PromisedInterface extends Interface {
  override question(prompt: unknown): Promise<string> {
    return new Promise((resolve) => super.question(prompt, resolve));
  }
}

export const promisedReadline = {
  Interface: PromisedInterface,
  createInterface: (first: Options, second?: unknown) => new PromisedInterface(first, second),
};

export const readline = {
  Interface,
  createInterface: (first: Options, second?: unknown) => new Interface(first, second),
  promises: promisedReadline,
};
