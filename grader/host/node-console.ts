import { Console } from "node:console";
import { Writable } from "node:stream";
import { format } from "node:util";

const PLAIN_METHODS = new Set(["log", "info", "debug", "warn", "error", "trace"]);
const STATEFUL_METHODS = new Set([
  "dir",
  "table",
  "assert",
  "group",
  "groupCollapsed",
  "groupEnd",
  "count",
  "countReset",
]);

/** Returns a function that gives the text which `console[method](...args)` prints. */
export function newConsole(): (method: string, args: unknown[]) => string {
  let printed = "";
  let realConsole: Console | undefined;
  return (method, args) => {
    const isPlain = PLAIN_METHODS.has(method);
    if (isPlain && realConsole === undefined) return `${format(...args)}\n`;
    if (!isPlain && !STATEFUL_METHODS.has(method)) return "";
    realConsole ??= consoleWritingTo((text) => (printed += text));
    printed = "";
    realConsole[isPlain ? "log" : (method as "log")](...args);
    return printed;
  };
}

function consoleWritingTo(print: (text: string) => void): Console {
  const stdout = new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done): void {
      print(text);
      done();
    },
  });
  return new Console({ stdout, colorMode: false, ignoreErrors: false });
}
