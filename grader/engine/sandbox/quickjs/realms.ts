import type { CompiledProgram } from "../../compiler/compile-program.js";
import { host } from "../../platform/host.js";
import { moduleScript, RUNTIME_SCRIPT_NAME, runtimeKey, runtimeScripts, SEAL_SCRIPT } from "../guest-scripts.js";
import { SMALL_STACK_BYTES, STACK_BYTES, THREAD_STACK_MB } from "../limits.js";
import type { RealmResult, Realm, RealmFactory, RealmCallbacks } from "../realm.js";
import { Instance, type Snapshot } from "./instance.js";
import { Interpreter, Uncaught } from "./interpreter.js";

/** Fuel beyond a request's steps, so that QuickJS can notice in its own time, and stop with a stack trace. */
const RESERVE = 5_000_000;
const SETUP_FUEL = 2 ** 30;

/** A realm's state while another has the instance. */
interface RealmState {
  callbacks: RealmCallbacks;
  saved?: Snapshot;
  fuel: number;
}

/** The state that a program's realms begin in. */
interface StartingState {
  program: CompiledProgram;
  snapshot: Snapshot;
  /** The guest's handler of requests. */
  serve: number;
  prepared: readonly string[];
}

let shared: Promise<RealmFactory> | undefined;
let ready: RealmFactory | undefined;

/** This thread's maker of QuickJS realms. */
export function sandboxRealms(): Promise<RealmFactory> {
  return (shared ??= newRealmFactory().then((factory) => (ready = factory)));
}

/** For a caller that cannot wait, and that comes after one which did. */
export function sandboxRealmsIfReady(): RealmFactory {
  if (ready) return ready;
  throw new Error("The sandbox was used before it had been started.");
}

/**
 * Makes realms that share one instance of QuickJS by taking turns in its memory. Each starts as a byte-for-byte copy of the same
 * snapshot, so none can see what another did, and a crash leaves nothing to clean up.
 */
async function newRealmFactory(): Promise<RealmFactory> {
  const instance = await Instance.create();
  const { stackMegabytes = 0, shallowStackBytes } = host();
  const stackBytes = shallowStackBytes ?? (stackMegabytes >= THREAD_STACK_MB ? STACK_BYTES : SMALL_STACK_BYTES);
  let current: RealmState | undefined;
  const interpreter = new Interpreter(instance, stackBytes, {
    answer: (question) => inHost((callbacks) => callbacks.answer(question)),
    draws: (count) => inHost((callbacks) => callbacks.draws(count)),
    shouldStop: () => current?.callbacks.shouldStop() ?? false,
  });
  const empty = instance.save();
  const runtimes = new Map<string, Snapshot>();
  let latest: StartingState | undefined;

  /** The host may use other realms before it answers, so the asker gets the instance back afterwards. */
  function inHost<Result>(work: (callbacks: RealmCallbacks) => Result): Result {
    const asker = current;
    if (asker === undefined) throw new Error("The sandbox asked for its host while it was being set up.");
    const result = work(asker.callbacks);
    switchTo(asker);
    return result;
  }

  function switchTo(state: RealmState | undefined): void {
    if (state === current) return;
    if (current) Object.assign(current, { saved: instance.save(), fuel: instance.fuel.value });
    current = state;
    instance.fuel.value = state?.fuel ?? SETUP_FUEL;
    if (state?.saved) {
      instance.restore(state.saved);
      instance.recycle(state.saved);
      state.saved = undefined;
    }
  }

  function restoreRuntime(program: CompiledProgram): void {
    const key = runtimeKey(program);
    instance.restore(runtimes.get(key) ?? empty);
    if (runtimes.has(key)) return;
    for (const script of runtimeScripts(program)) interpreter.evaluate(script, RUNTIME_SCRIPT_NAME);
    runtimes.set(key, instance.save());
  }

  /** Leaves a fresh copy of the program in memory. */
  function restoreProgram(program: CompiledProgram): StartingState {
    switchTo(undefined);
    instance.fuel.value = SETUP_FUEL;
    if (latest?.program === program) {
      instance.restore(latest.snapshot);
      return latest;
    }
    restoreRuntime(program);
    for (const module of program.modules) {
      const before = instance.save();
      // A file that QuickJS cannot compile stays undefined, and the guest says so when it is asked for.
      if ("reply" in attempt(() => String(interpreter.evaluate(moduleScript(module), module.path))))
        instance.recycle(before);
      else instance.restore(before);
      instance.fuel.value = SETUP_FUEL;
    }
    return saveStart({ program, serve: interpreter.evaluate(SEAL_SCRIPT, RUNTIME_SCRIPT_NAME), prepared: [] });
  }

  function saveStart(start: Omit<StartingState, "snapshot">): StartingState {
    if (latest) instance.recycle(latest.snapshot);
    return (latest = { ...start, snapshot: instance.save() });
  }

  function attempt(work: () => string): RealmResult {
    const stackPointer = instance.stackPointer.value;
    const { refusals } = instance;
    try {
      return { reply: work(), ranOutOfMemory: instance.refusals > refusals };
    } catch (error) {
      if (error instanceof Uncaught) return { interruptedAt: error.description };
      // Firefox has its own name for it.
      const isOverflow = ["RangeError", "InternalError"].includes((error as Error).name);
      if (!isOverflow && (error as Error).name !== "RuntimeError") throw error;
      const isDeep = isOverflow || instance.stackBytesInUse > stackBytes / 4;
      instance.stackPointer.value = stackPointer;
      return { crashed: isDeep ? "stack" : "steps" };
    }
  }

  return (program, callbacks): Realm => {
    const { serve, prepared } = restoreProgram(program);
    const state: RealmState = { callbacks, fuel: SETUP_FUEL };
    current = state;
    const enter = (work: () => string): RealmResult => {
      switchTo(state);
      return attempt(work);
    };
    return {
      prepared,
      keepAsStart(labels) {
        switchTo(state);
        saveStart({ program, serve, prepared: labels });
      },
      send: (request) => enter(() => interpreter.call(serve, request)),
      runJobs: () =>
        enter(() => {
          interpreter.runJobsUntil(() => callbacks.shouldStop());
          return "";
        }),
      get stepsLeft() {
        return (current === state ? instance.fuel.value : state.fuel) - RESERVE;
      },
      set stepsLeft(steps) {
        state.fuel = steps + RESERVE;
        if (current === state) instance.fuel.value = state.fuel;
      },
      sampleLoops() {
        switchTo(state);
        interpreter.switchOnProbes();
      },
      close() {
        if (state.saved) instance.recycle(state.saved);
        if (current === state) current = undefined;
      },
    };
  };
}
