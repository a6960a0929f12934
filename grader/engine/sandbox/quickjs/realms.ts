import { resourceLimits } from "node:worker_threads";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import {
  moduleScript,
  RUNTIME_SCRIPT_NAME,
  runtimeNameFor,
  runtimeScript,
  SEAL_SCRIPT,
  type RuntimeName,
} from "../guest-scripts.js";
import { SMALL_STACK_BYTES, STACK_BYTES, THREAD_STACK_MB } from "../limits.js";
import type { Outcome, Realm, RealmFactory, RealmHost } from "../realm.js";
import { Instance, type Snapshot } from "./instance.js";
import { Interpreter, Uncaught } from "./interpreter.js";

/** Fuel beyond a request's steps, so that QuickJS can notice in its own time, and stop with a stack trace. */
const RESERVE = 5_000_000;
const SETUP_FUEL = 2 ** 30;

/** A realm's state while another has the engine. */
interface Tenant {
  host: RealmHost;
  parked?: Snapshot;
  fuel: number;
}

/** The state that a program's realms begin in. */
interface Start {
  program: CompiledProgram;
  snapshot: Snapshot;
  /** The guest's handler of requests. */
  serve: number;
  prepared: readonly string[];
}

let shared: Promise<RealmFactory> | undefined;

/** This thread's maker of QuickJS realms. */
export function sandboxRealms(): Promise<RealmFactory> {
  return (shared ??= newRealmFactory());
}

/**
 * Makes realms that share one engine by taking turns in its memory. Each starts as a byte-for-byte copy of the same
 * snapshot, so none can see what another did, and a crash leaves nothing to clean up.
 */
async function newRealmFactory(): Promise<RealmFactory> {
  const instance = await Instance.create();
  const stackBytes = (resourceLimits.stackSizeMb ?? 0) >= THREAD_STACK_MB ? STACK_BYTES : SMALL_STACK_BYTES;
  let current: Tenant | undefined;
  const interpreter = new Interpreter(instance, stackBytes, {
    answer: (question) => inHost((host) => host.answer(question)),
    draws: (count) => inHost((host) => host.draws(count)),
    shouldStop: () => current?.host.shouldStop() ?? false,
  });
  const empty = instance.save();
  const runtimes = new Map<RuntimeName, Snapshot>();
  let latest: Start | undefined;

  /** The host may use other realms before it answers, so the asker gets the engine back afterwards. */
  function inHost<Result>(work: (host: RealmHost) => Result): Result {
    const asker = current;
    if (asker === undefined) throw new Error("The sandbox asked for its host while it was being set up.");
    const result = work(asker.host);
    switchTo(asker);
    return result;
  }

  function switchTo(tenant: Tenant | undefined): void {
    if (tenant === current) return;
    if (current) Object.assign(current, { parked: instance.save(), fuel: instance.fuel.value });
    current = tenant;
    instance.fuel.value = tenant?.fuel ?? SETUP_FUEL;
    if (tenant?.parked) {
      instance.restore(tenant.parked);
      instance.recycle(tenant.parked);
      tenant.parked = undefined;
    }
  }

  function restoreRuntime(name: RuntimeName): void {
    instance.restore(runtimes.get(name) ?? empty);
    if (runtimes.has(name)) return;
    interpreter.evaluate(runtimeScript(name), RUNTIME_SCRIPT_NAME);
    runtimes.set(name, instance.save());
  }

  /** Leaves a fresh copy of the program in memory. */
  function restoreProgram(program: CompiledProgram): Start {
    switchTo(undefined);
    instance.fuel.value = SETUP_FUEL;
    if (latest?.program === program) {
      instance.restore(latest.snapshot);
      return latest;
    }
    restoreRuntime(runtimeNameFor(program));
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

  function saveStart(start: Omit<Start, "snapshot">): Start {
    if (latest) instance.recycle(latest.snapshot);
    return (latest = { ...start, snapshot: instance.save() });
  }

  function attempt(work: () => string): Outcome {
    const stackPointer = instance.stackPointer.value;
    try {
      return { reply: work() };
    } catch (error) {
      if (error instanceof Uncaught) return { interruptedAt: error.description };
      const isOverflow = (error as Error).name === "RangeError";
      if (!isOverflow && (error as Error).name !== "RuntimeError") throw error;
      const isDeep = isOverflow || instance.stackBytesInUse > stackBytes / 4;
      instance.stackPointer.value = stackPointer;
      return { crashed: isDeep ? "stack" : "steps" };
    }
  }

  return (program, host): Realm => {
    const { serve, prepared } = restoreProgram(program);
    const tenant: Tenant = { host, fuel: SETUP_FUEL };
    current = tenant;
    const enter = (work: () => string): Outcome => {
      switchTo(tenant);
      return attempt(work);
    };
    return {
      prepared,
      keepAsStart(labels) {
        switchTo(tenant);
        saveStart({ program, serve, prepared: labels });
      },
      send: (request) => enter(() => interpreter.call(serve, request)),
      runJobs: () =>
        enter(() => {
          interpreter.runJobsUntil(() => host.shouldStop());
          return "";
        }),
      get stepsLeft() {
        return (current === tenant ? instance.fuel.value : tenant.fuel) - RESERVE;
      },
      set stepsLeft(steps) {
        tenant.fuel = steps + RESERVE;
        if (current === tenant) instance.fuel.value = tenant.fuel;
      },
      close() {
        if (tenant.parked) instance.recycle(tenant.parked);
        if (current === tenant) current = undefined;
      },
    };
  };
}
