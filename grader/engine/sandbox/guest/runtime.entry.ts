// Makes a bare JavaScript realm look, to a student's program, like the parts of Node that it may use.
import structuredClone from "@ungap/structured-clone";
import { millisecondsElapsed, promisedTimers, timerFunctions, virtualDate } from "./clock.js";
import { nodeCrypto, webCrypto } from "./crypto.js";
import { extension } from "./extension.js";
import { guestIntl, installLocaleMethods } from "./intl.js";
import { kit } from "./kit.js";
import { define, offer } from "./modules.js";
import { globalValue } from "./primordials.js";
import { guestConsole, guestProcess, nextTick } from "./process.js";
import { random } from "./random.js";
import { serve } from "./requests.js";
import { defineSuiteModule } from "./suite-modules.js";

Math.random = random;
installLocaleMethods();

const globals = {
  ...timerFunctions,
  global: globalThis,
  console: guestConsole,
  process: guestProcess,
  crypto: webCrypto,
  performance: { now: millisecondsElapsed },
  Date: virtualDate(),
  Intl: guestIntl,
  queueMicrotask: nextTick,
  structuredClone,
  __define: define,
  __defineSuiteModule: defineSuiteModule,
  __extension: extension,
  __seal(): typeof serve {
    for (const name of ["answer", "draws", "probeSwitches", "define", "defineSuiteModule", "extension", "seal"])
      Reflect.deleteProperty(globalThis, `__${name}`);
    return serve;
  },
};
for (const [name, value] of Object.entries(globals)) globalValue(name, value);

offer("rollcall/kit", kit);
offer("node:crypto", nodeCrypto);
offer("node:process", guestProcess);
offer("node:timers/promises", promisedTimers);
// Programs use these two to ask whether they are the file that Node was started with.
offer("node:url", {
  fileURLToPath: (url: unknown) => String(url).replace("file://", ""),
  pathToFileURL: (path: unknown) => ({ href: `file://${path}`, toString: () => `file://${path}` }),
});
