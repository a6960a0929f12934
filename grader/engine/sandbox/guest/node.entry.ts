// Adds standard input, node:readline and a read-only node:fs to whichever runtime came before it.
import { posix } from "pathe";
import type { Entry } from "../node/provided-files.js";
import { readOnlyFs } from "../node/read-only-fs.js";
import { TextBuffer } from "./node/buffer.js";
import { Emitter } from "./node/emitter.js";
import { exitMethods } from "./node/exit-listeners.js";
import { inputEvents, stdin, streamOf } from "./node/input-stream.js";
import { promisedReadline, readline } from "./node/readline.js";
import { runtime } from "./node/runtime.js";
import { globalValue } from "./primordials.js";

const { ask, offer } = runtime;

const fs = readOnlyFs({
  lookUp: (path) => ask("file", path) as Entry | undefined,
  readLine: stdin.nextLine,
  readInput: stdin.rest,
  write: (descriptor, text) => ask("write", text, descriptor === 2),
  bytesOf: TextBuffer.from,
  streamOf: (text) => (text === undefined ? stdin : streamOf(text)),
  later: runtime.later,
});

/** Enough for `new URL("./words.txt", import.meta.url)`. */
class FileUrl {
  readonly pathname: string;
  readonly href: string;

  constructor(address: string, base: unknown = "") {
    const folder = String(base).replace(/^file:\/\/|[^/]*$/g, "");
    if (!`${base}${address}`.startsWith("file://")) throw new TypeError("URL takes only the address of a file here.");
    this.pathname = posix.resolve(folder, address.replace("file://", ""));
    this.href = `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }
}

Object.assign(runtime.process, { stdin }, exitMethods);
runtime.events.source = inputEvents;
globalValue("Buffer", TextBuffer);
if (!("URL" in globalThis)) globalValue("URL", FileUrl);

const once = (emitter: Emitter, event: string): Promise<unknown[]> =>
  new Promise((resolve) => emitter.once(event, (...args) => resolve(args)));
offer("node:events", Object.assign(Emitter, { EventEmitter: Emitter, once }));
offer("node:fs", fs);
offer("node:fs/promises", fs.promises);
offer("node:os", { EOL: "\n" });
offer("node:path", { ...posix, posix });
offer("node:readline", readline);
offer("node:readline/promises", promisedReadline);
