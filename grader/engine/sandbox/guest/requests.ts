// Serves the host's requests. Each is `[operation, wantsCopy, ...arguments]`, and gets a Reply.
import type { Wire } from "../protocol.js";
import { canvas, resetCanvas } from "./canvas.js";
import { changedArguments, numberOfCopy, watchArguments, type Watch } from "./changed-arguments.js";
import { clearAllTimers, millisecondsToNextTimer, runNextTimer, throwIfRejected } from "./clock.js";
import { encode, encodeCopy } from "./codec.js";
import { contentsOf } from "./contents.js";
import { events } from "./extension.js";
import { hookOf, currentRequest } from "./hooks.js";
import { ask, fromHost, reportCall } from "./host.js";
import { exported, forgetModules, loadRequired } from "./modules.js";
import {
  apply,
  construct,
  create,
  defineProperty,
  deleteProperty,
  evaluate,
  keys,
  newTable,
  objectPrototype,
  ownKeys,
  parse,
  stringify,
  type AnyFunction,
} from "./primordials.js";
import { guestProcess } from "./process.js";
import { forgetDraws } from "./random.js";
import { noteHolder } from "./shortcuts.js";
import { loadSuiteModule } from "./suite-modules.js";
import { tools } from "./tools.js";

type Target = Record<string, unknown>;

const [NativePromise, NativeProxy] = [Promise, Proxy];
const { then } = Promise.prototype;
const { isPrototypeOf } = Object.prototype;
const PENDING = Symbol("pending");

const compiled = newTable<AnyFunction>();
/** Gives the outcome of the promise that the last call returned. */
let awaited: () => unknown = () => undefined;
/** The arguments of that call. */
let awaitedArguments: Watch | undefined;

function compile(source: string): AnyFunction {
  return (compiled[source] ??= evaluate(`"use strict";(${source})`) as AnyFunction);
}

function find(name: string): unknown {
  return hookOf(name).value ?? exported(name);
}

/** The program, as a suite's code in here sees it. A name is kept once found, since loops ask for it very often. */
const code: object = create(
  new NativeProxy(
    {},
    {
      get(_target, name: string): unknown {
        const value = find(name) ?? ask("missing", name);
        defineProperty(code, name, { value, configurable: true });
        return value;
      },
    },
  ),
);

noteHolder(code);

const testing = { inSandbox: () => ({ code, tools }) };

function settled(value: unknown): unknown {
  if (!(value instanceof NativePromise)) return value;
  awaited = () => PENDING;
  apply(then, value, [
    (result: unknown) => (awaited = () => result),
    (error: unknown) =>
      (awaited = () => {
        throw error;
      }),
  ]);
  return PENDING;
}

/** Input comes before timers, as it does from a pipe. */
function runNextEvent(): boolean {
  throwIfRejected();
  return (events.source?.deliver() ?? false) || runNextTimer();
}

const operations = {
  load: (path: string) => settled(loadRequired(path)),
  runScript: (path: string) => settled(loadRequired(path, true)),
  setArguments(path: string, args: string[]): void {
    guestProcess.argv = ["node", `/${path}`, ...args];
  },
  unload(): void {
    forgetModules();
    const names = ownKeys(code);
    for (let index = 0; index < names.length; index++) deleteProperty(code, names[index]);
    clearAllTimers();
    resetCanvas();
    events.source?.reset();
  },
  find,
  declares: (name: string) => hookOf(name).isDeclared === true || find(name) !== undefined,

  get: (target: Target, key: string) => target[key],
  set: (target: Target, key: string, value: unknown) => void (target[key] = value),
  has: (target: Target, key: string) => key in target,
  keys: (target: Target) => keys(target),
  /** A method such as `toString`, unless it is the one that every object has. */
  override: (target: Target, key: string) =>
    target[key] === (objectPrototype as Target)[key] ? undefined : target[key],
  isInstance: (value: unknown, type: AnyFunction) => apply(isPrototypeOf, type.prototype, [value]),
  contentsOf,
  identity: (value: unknown) => value,
  call: (callee: AnyFunction, self: unknown, args: unknown[]) => settled(apply(callee, self, args)),
  construct: (callee: AnyFunction, args: unknown[]) => construct(callee, args),
  compile: (source: string) => void compile(source),
  inside(source: string, args: unknown[]): unknown {
    const all: unknown[] = [code, tools];
    for (let index = 0; index < args.length; index++) all[index + 2] = args[index];
    return settled(apply(compile(source), undefined, all));
  },
  callSuiteModule: (path: string, name: string, args: unknown[]) =>
    settled(apply(loadSuiteModule(path, testing)[name] as AnyFunction, undefined, args)),

  forgetDraws,
  awaited: () => awaited(),
  runNextTimer: runNextEvent,
  millisecondsToNextTimer,
  endInput: () => events.source?.finish(),
  /** A running game has its timers run by its ticks. */
  runNextTimerUnlessPlaying: () => canvas.state() === "not started" && runNextEvent(),

  tool: (name: "swap" | "queueDraws" | "queuedDrawsLeft" | "wait", args: unknown[]) => apply(tools[name], tools, args),
  canvas: (name: keyof typeof canvas, args: unknown[]) => apply(canvas[name], canvas, args),
  spy(name: string): void {
    const { interceptor } = hookOf(name);
    tools.intercept(name, (args, self, original) => {
      const result = interceptor ? interceptor(args, self, original) : apply(original, self, args);
      reportCall(name, args, result);
      return result;
    });
  },
};

export type Operation = keyof typeof operations;

function entersProgram(operation: Operation): boolean {
  return operation === "call" || operation === "construct" || operation === "inside" || operation === "callSuiteModule";
}

export function serve(request: string): string {
  const message: [Operation, boolean, Wire] = parse(request);
  if (entersProgram(message[0])) currentRequest.entered = undefined;
  const reply = newTable<unknown>();
  let value: unknown;
  let watch = message[0] === "awaited" ? awaitedArguments : undefined;
  try {
    const args = fromHost(message[2]) as unknown[];
    if (message[0] === "call" || message[0] === "construct") watch = watchArguments(args[args.length - 1] as unknown[]);
    value = apply(operations[message[0]], undefined, args);
    if (value === PENDING) reply.pending = true;
    else reply.value = message[1] ? encodeCopy(value, true) : encode(value);
  } catch (error) {
    reply.threw = encodeCopy(error, false);
    reply.thrown = encode(error);
  }
  if (value === PENDING) awaitedArguments = watch;
  else if (watch && watch.copies.length > 0) {
    reply.changes = changedArguments(watch);
    reply.returnedCopy = numberOfCopy(watch.copies, value);
  }
  const { entered } = currentRequest;
  reply.entered = encode(entered ?? null);
  reply.returnedAt = encode(entered === undefined ? null : (hookOf(entered).returnedAt ?? null));
  return stringify(reply);
}
