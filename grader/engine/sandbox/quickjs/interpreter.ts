import type { RealmHost } from "../realm.js";
import type { Instance } from "./instance.js";

type Value = number;

const HOST_FUNCTIONS = ["__answer", "__draws"];
const JOBS_AT_A_TIME = 100;

/** A value that the guest threw and did not catch, as text that holds its stack. */
export class Uncaught {
  constructor(readonly description: string) {}
}

/** A QuickJS context, and the few things that we do with one. Its pointers stay valid across snapshots. */
export class Interpreter {
  private readonly runtime: number;
  private readonly context: number;

  constructor(
    private readonly instance: Instance,
    stackBytes: number,
    host: RealmHost,
  ) {
    const { engine } = instance;
    this.runtime = engine._QTS_NewRuntime();
    this.context = engine._QTS_NewContext(this.runtime, 0);
    engine._QTS_RuntimeSetMaxStackSize(this.runtime, stackBytes);
    engine._QTS_RuntimeEnableInterruptHandler(this.runtime);

    const globalObject = engine._QTS_GetGlobalObject(this.context);
    HOST_FUNCTIONS.forEach((name, index) => {
      const hostFunction = engine._QTS_NewFunction(
        this.context,
        this.allocate(Buffer.from(`${name}\0`)),
        1,
        0,
        index + 1,
      );
      engine._QTS_SetProp(this.context, globalObject, this.newString(name), hostFunction);
    });
    engine.callbacks = {
      shouldInterrupt: () => (host.shouldStop() ? 1 : 0),
      freeHostRef: () => {},
      callFunction: (_unused, context, _self, _count, args, id) => {
        const argument = engine._QTS_ArgvGetJSValueConstPointer(args, 0);
        if (HOST_FUNCTIONS[id - 1] === "__answer") return this.newString(host.answer(this.textOf(argument)));
        const draws = new Uint8Array(host.draws(engine._QTS_GetFloat64(context, argument)).buffer);
        return engine._QTS_NewArrayBuffer(context, this.allocate(draws), draws.length);
      },
    };
  }

  evaluate(script: string, name: string): Value {
    const { engine } = this.instance;
    const source = Buffer.from(`${script}\0`);
    const [sourceAt, nameAt] = [this.allocate(source), this.allocate(Buffer.from(`${name}\0`))];
    const result = engine._QTS_Eval(this.context, sourceAt, source.length - 1, nameAt, 0, 0);
    engine._free(sourceAt);
    engine._free(nameAt);
    return this.unlessThrown(result);
  }

  /** Calls a guest function that takes a string and returns one. */
  call(guestFunction: Value, text: string): string {
    const { engine } = this.instance;
    const argument = this.newString(text);
    const args = this.allocate(new Uint8Array(Uint32Array.of(argument).buffer));
    const result = engine._QTS_Call(this.context, guestFunction, engine._QTS_GetUndefined(), 1, args);
    engine._free(args);
    engine._QTS_FreeValuePointer(this.context, argument);
    const reply = this.textOf(this.unlessThrown(result));
    engine._QTS_FreeValuePointer(this.context, result);
    return reply;
  }

  runJobsUntil(shouldStop: () => boolean): void {
    const { engine } = this.instance;
    while (engine._QTS_IsJobPending(this.runtime) && !shouldStop()) {
      const lastContext = this.allocate(new Uint8Array(4));
      engine._QTS_FreeValuePointer(
        this.context,
        engine._QTS_ExecutePendingJob(this.runtime, JOBS_AT_A_TIME, lastContext),
      );
      engine._free(lastContext);
    }
  }

  private unlessThrown(result: Value): Value {
    const { engine } = this.instance;
    const thrown = engine._QTS_ResolveException(this.context, result);
    if (thrown === 0) return result;
    throw new Uncaught(engine.UTF8ToString(engine._QTS_Dump(this.context, thrown)).replaceAll("\\n", "\n"));
  }

  private textOf(value: Value): string {
    const { engine } = this.instance;
    const pointer = engine._QTS_GetString(this.context, value);
    if (pointer === 0) throw new Uncaught("out of memory");
    const text = engine.UTF8ToString(pointer);
    engine._QTS_FreeCString(this.context, pointer);
    return text;
  }

  private newString(text: string): Value {
    const pointer = this.allocate(Buffer.from(`${text}\0`));
    const value = this.instance.engine._QTS_NewString(this.context, pointer);
    this.instance.engine._free(pointer);
    return value;
  }

  private allocate(bytes: Uint8Array): number {
    const pointer = this.instance.engine._malloc(bytes.length);
    if (pointer === 0) throw new Uncaught("out of memory");
    this.instance.bytes.set(bytes, pointer);
    return pointer;
  }
}
