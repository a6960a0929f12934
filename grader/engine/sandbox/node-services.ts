// What the guest has Node do for it, so that a program's text comes out as it would under Node.
import { Console } from "node:console";
import { Writable } from "node:stream";
import { format, isDeepStrictEqual } from "node:util";
import { INTL_METHODS } from "./intl-methods.js";

/** Fixed, so that a grade does not depend on the grading machine's settings. */
const LOCALE = "en-US";
const TIME_ZONE = "UTC";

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
export function consoleFormatter(): (method: string, args: unknown[]) => string {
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

export function callIntl(kind: string, locales: unknown, options: unknown, method: string, args: unknown[]): unknown {
  if (!Object.hasOwn(INTL_METHODS, kind) || !INTL_METHODS[kind].includes(method)) throw new Error("Not part of Intl.");
  const formatter = formatterFor(kind, [locales ?? LOCALE, inFixedZone(options)]);
  // Without a date, DateTimeFormat would read the real clock.
  return Reflect.apply(Reflect.get(formatter, method), formatter, kind === "DateTimeFormat" ? [args[0] ?? 0] : args);
}

let latestFormatter: { kind: string; settings: unknown[]; formatter: object } | undefined;

/** Making one costs far more than using it, and a program mostly asks for the same one again. */
function formatterFor(kind: string, settings: unknown[]): object {
  if (latestFormatter?.kind !== kind || !isDeepStrictEqual(latestFormatter.settings, settings)) {
    latestFormatter = { kind, settings, formatter: Reflect.construct(Reflect.get(Intl, kind), settings) };
  }
  return latestFormatter.formatter;
}

export function localDate(method: string, time: number, locales: unknown, options: unknown): string {
  const name = method === "toLocaleDateString" || method === "toLocaleTimeString" ? method : "toLocaleString";
  return new Date(time)[name]((locales ?? LOCALE) as string, inFixedZone(options));
}

function inFixedZone(options: unknown): object {
  return { timeZone: TIME_ZONE, ...(options as object) };
}
