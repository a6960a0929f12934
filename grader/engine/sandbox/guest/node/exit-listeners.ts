// `process.on("exit", …)`, in which a script may print its result once all of its input is read.
import { runtime } from "./runtime.js";

type Listener = (code: number) => unknown;

const listeners: Listener[] = [];
const { exit } = runtime.process;

function on(event: string, listener: Listener): object {
  if (event === "exit") listeners.push(listener);
  return runtime.process;
}

/** Calls each listener once, and says whether there were any. */
export function emitExit(code = 0): boolean {
  const called = listeners.splice(0);
  for (const listener of called) listener(code);
  return called.length > 0;
}

export function forgetExitListeners(): void {
  listeners.length = 0;
}

export const exitMethods = {
  on,
  once: on,
  exit(code?: number): void {
    emitExit(code);
    exit();
  },
};
