// `console` and `process`. The host formats what is printed, with Node's own console, so both show the same.
import { millisecondsElapsed } from "./clock.js";
import { ask, askAboutAll } from "./host.js";
import type { AnyFunction } from "./primordials.js";

const CONSOLE_METHODS = [
  ...["log", "info", "debug", "warn", "error", "trace", "dir", "table", "assert", "clear"],
  ...["group", "groupCollapsed", "groupEnd", "count", "countReset", "time", "timeEnd", "timeLog"],
];

export const guestConsole: Record<string, AnyFunction> = Object.fromEntries(
  CONSOLE_METHODS.map((method) => [method, (...args: unknown[]) => void askAboutAll(["console", method], args)]),
);

function outputStream(isError: boolean): object {
  const stream = {
    columns: 80,
    rows: 24,
    isTTY: false,
    on: (): object => stream,
    write(text: unknown, ...rest: unknown[]): boolean {
      if (typeof text !== "string") throw new TypeError(`write takes a string, not a ${typeof text}. Use String(…).`);
      ask("write", text, isError);
      const whenWritten = rest.at(-1);
      if (typeof whenWritten === "function") nextTick(whenWritten as AnyFunction);
      return true;
    },
  };
  return stream;
}

export function nextTick(callback: AnyFunction, ...args: unknown[]): void {
  void Promise.resolve().then(() => callback(...args));
}

function noKeyboard(): never {
  throw new Error('process.stdin is not offered here. Read input with readLine, from "rollcall/kit".');
}

export const guestProcess = {
  stdout: outputStream(false),
  stderr: outputStream(true),
  stdin: {
    isTTY: false,
    on: noKeyboard,
    once: noKeyboard,
    read: noKeyboard,
    resume: noKeyboard,
    pause: (): void => {},
  },
  exit: (): void => void ask("exit"),
  argv: ["node", "rollcall"],
  env: {},
  platform: "linux",
  versions: {},
  cwd: (): string => "/",
  on: (): object => guestProcess,
  once: (): object => guestProcess,
  nextTick,
  uptime: (): number => millisecondsElapsed() / 1000,
  hrtime: Object.assign(
    (): number[] => {
      const now = millisecondsElapsed();
      return [Math.floor(now / 1000), (now % 1000) * 1e6];
    },
    { bigint: (): bigint => BigInt(millisecondsElapsed()) * 1_000_000n },
  ),
};
