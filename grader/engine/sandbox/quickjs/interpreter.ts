import { PROBE_COUNT } from "../../compiler/probe-count.js";
import type { RealmCallbacks } from "../realm.js";
import type { Instance } from "./instance.js";

type Value = number;

const HOST_FUNCTIONS = ["__answer", "__draws"];
const JOBS_AT_A_TIME = 100;
const POINTER_BYTES = 4;

const encoder = new TextEncoder();
/** Most texts are short, and making a buffer for each would cost more than encoding it. */
const scratch = new Uint8Array(16_384);

/** The text as C wants it. The bytes last only until the next call. */
function cString(text: string): Uint8Array {
  const terminated = `${text}\0`;
  const { read, written } = encoder.encodeInto(terminated, scratch);
  return read === terminated.length ? scratch.subarray(0, written) : encoder.encode(terminated);
}

/** A value that the guest threw and did not catch, as text that holds its stack. */
export class Uncaught {
  constructor(readonly description: string) {}
}

/** A QuickJS context, and the few things that we do with one. Its pointers stay valid across snapshots. */
export class Interpreter {
  private readonly runtime: number;
  private readonly context: number;
  /** Where the bytes are that the guest sees as `__probeSwitches`. */
  private readonly probeSwitches: number;
  /** Room for one pointer, for the C functions that take or give one by its address. */
  private readonly pointer: number;

  constructor(
    private readonly instance: Instance,
    stackBytes: number,
    callbacks: RealmCallbacks,
  ) {
    const { quickJs } = instance;
    this.runtime = quickJs._QTS_NewRuntime();
    this.context = quickJs._QTS_NewContext(this.runtime, 0);
    quickJs._QTS_RuntimeSetMaxStackSize(this.runtime, stackBytes);
    quickJs._QTS_RuntimeEnableInterruptHandler(this.runtime);

    const globalObject = quickJs._QTS_GetGlobalObject(this.context);
    HOST_FUNCTIONS.forEach((name, index) => {
      const hostFunction = quickJs._QTS_NewFunction(this.context, this.allocate(cString(name)), 1, 0, index + 1);
      quickJs._QTS_SetProp(this.context, globalObject, this.newString(name), hostFunction);
    });
    this.pointer = this.allocate(new Uint8Array(POINTER_BYTES));
    this.probeSwitches = this.allocate(new Uint8Array(PROBE_COUNT));
    const switches = quickJs._QTS_NewArrayBuffer(this.context, this.probeSwitches, PROBE_COUNT);
    quickJs._QTS_SetProp(this.context, globalObject, this.newString("__probeSwitches"), switches);
    quickJs.callbacks = {
      shouldInterrupt: () => (callbacks.shouldStop() ? 1 : 0),
      freeHostRef: () => {},
      callFunction: (_unused, context, _self, _count, args, id) => {
        const argument = quickJs._QTS_ArgvGetJSValueConstPointer(args, 0);
        if (HOST_FUNCTIONS[id - 1] === "__answer") return this.newString(callbacks.answer(this.textOf(argument)));
        const draws = new Uint8Array(callbacks.draws(quickJs._QTS_GetFloat64(context, argument)).buffer);
        return quickJs._QTS_NewArrayBuffer(context, this.allocate(draws), draws.length);
      },
    };
  }

  /** It only writes to memory, so it can be done in the middle of an instruction. */
  switchOnProbes(): void {
    this.instance.bytes.fill(1, this.probeSwitches, this.probeSwitches + PROBE_COUNT);
  }

  evaluate(script: string, name: string): Value {
    const { quickJs } = this.instance;
    const source = cString(script);
    const sourceAt = this.allocate(source);
    const nameAt = this.allocate(cString(name));
    const result = quickJs._QTS_Eval(this.context, sourceAt, source.length - 1, nameAt, 0, 0);
    quickJs._free(sourceAt);
    quickJs._free(nameAt);
    return this.unlessThrown(result);
  }

  /** Calls a guest function that takes a string and returns one. */
  call(guestFunction: Value, text: string): string {
    const { quickJs } = this.instance;
    const argument = this.newString(text);
    // QuickJS copies the list before it calls, so one place serves every call.
    for (let byte = 0; byte < POINTER_BYTES; byte++) this.instance.bytes[this.pointer + byte] = argument >> (8 * byte);
    const result = quickJs._QTS_Call(this.context, guestFunction, quickJs._QTS_GetUndefined(), 1, this.pointer);
    quickJs._QTS_FreeValuePointer(this.context, argument);
    const reply = this.textOf(this.unlessThrown(result));
    quickJs._QTS_FreeValuePointer(this.context, result);
    return reply;
  }

  runJobsUntil(shouldStop: () => boolean): void {
    const { quickJs } = this.instance;
    while (quickJs._QTS_IsJobPending(this.runtime) && !shouldStop()) {
      const result = quickJs._QTS_ExecutePendingJob(this.runtime, JOBS_AT_A_TIME, this.pointer);
      quickJs._QTS_FreeValuePointer(this.context, result);
    }
  }

  private unlessThrown(result: Value): Value {
    const { quickJs } = this.instance;
    const thrown = quickJs._QTS_ResolveException(this.context, result);
    if (thrown === 0) return result;
    throw new Uncaught(quickJs.UTF8ToString(quickJs._QTS_Dump(this.context, thrown)).replaceAll("\\n", "\n"));
  }

  private textOf(value: Value): string {
    const { quickJs } = this.instance;
    const pointer = quickJs._QTS_GetString(this.context, value);
    if (pointer === 0) throw new Uncaught("out of memory");
    const text = quickJs.UTF8ToString(pointer);
    quickJs._QTS_FreeCString(this.context, pointer);
    return text;
  }

  private newString(text: string): Value {
    const pointer = this.allocate(cString(text));
    const value = this.instance.quickJs._QTS_NewString(this.context, pointer);
    this.instance.quickJs._free(pointer);
    return value;
  }

  private allocate(bytes: Uint8Array): number {
    const pointer = this.instance.quickJs._malloc(bytes.length);
    if (pointer === 0) throw new Uncaught("out of memory");
    this.instance.bytes.set(bytes, pointer);
    return pointer;
  }
}
