import path from "node:path";
import vm from "node:vm";
import { sourceMapComment } from "./source-map-comment.js";
import { moduleScript, RUNTIME_SCRIPT_NAME, runtimeScripts, SEAL_SCRIPT } from "../engine/sandbox/guest-scripts.js";
import type { Realm, RealmFactory } from "../engine/sandbox/realm.js";

/**
 * Realms in Node's own engine, where a debugger can stop at breakpoints in the files of `folder`.
 * They have no limits and are no sandbox: use them only for the code of the person who runs them.
 */
export function debugRealms(folder: string): RealmFactory {
  return (program, callbacks): Realm => {
    const globals = {
      __probeSwitches: new ArrayBuffer(0),
      __answer: callbacks.answer,
      __draws: (count: number) => callbacks.draws(count).buffer,
    };
    const context = vm.createContext(globals, { microtaskMode: "afterEvaluate" });
    for (const script of runtimeScripts(program)) vm.runInContext(script, context, RUNTIME_SCRIPT_NAME);
    for (const module of program.modules) {
      const filename = path.join(folder, module.path);
      vm.runInContext(moduleScript(module) + sourceMapComment(module.map, filename), context, `${filename}.compiled`);
    }
    const serve: (request: string) => string = vm.runInContext(SEAL_SCRIPT, context);
    return {
      prepared: [],
      keepAsStart: () => {},
      send: (request) => ({ reply: serve(request) }),
      runJobs: () => ({ reply: vm.runInContext("''", context) }),
      get stepsLeft() {
        return Infinity;
      },
      set stepsLeft(_steps) {},
      sampleLoops: () => {},
      close: () => {},
    };
  };
}
