// The runtime for a jest suite that runs beside the program: jest's own `expect` and mocks, and a small runner.
import "./runtime.entry.js";
import { JEST_MODULE } from "../jest-protocol.js";
import { timerFunctions } from "./clock.js";
import { hookWithProxies } from "./hooks.js";
import { globalsFor } from "./jest/globals.js";
import { findBuiltIns } from "./jest/lock-down.js";
import { reportingErrors, runner } from "./jest/runner.js";
import { webGlobals } from "./jest/web.js";
import { define } from "./modules.js";
import { globalValue } from "./primordials.js";
import { tools } from "./tools.js";

hookWithProxies();
// V8 has this, and classes of errors often call it.
Error.captureStackTrace ??= () => {};
for (const [name, value] of Object.entries(webGlobals)) globalValue(name, value);
for (const name of ["setTimeout", "setInterval", "setImmediate"] as const)
  globalValue(name, reportingErrors(timerFunctions[name]));
define({ path: JEST_MODULE, imports: {} }, (exports) => Object.assign(exports as object, { globalsFor }));
Object.assign(tools, { runner });
findBuiltIns();
