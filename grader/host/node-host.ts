import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { inspect } from "node:util";
import { parentPort, receiveMessageOnPort, resourceLimits } from "node:worker_threads";
import type { Host } from "../engine/platform/host.js";
import { packageRoot } from "../util/package-root.js";
import { newConsole } from "./node-console.js";
import { withTimeLimit } from "./time-limit.js";
import { WorkerThread } from "./worker-thread.js";

const requirePackage = createRequire(path.join(packageRoot, "package.json"));

export const nodeHost: Host = {
  startThread: (kind) => new WorkerThread(kind),
  stackMegabytes: resourceLimits.stackSizeMb,
  // A thread is given one task at a time, so a message that comes during one can only cancel it.
  isTaskCancelled: () => parentPort !== null && receiveMessageOnPort(parentPort) !== undefined,
  withTimeLimit,

  packageRoot,
  files: {
    exists: (file) => fs.existsSync(file) && fs.statSync(file).isFile(),
    read: (file) => fs.readFileSync(file),
    realPath: (file) => fs.realpathSync(file),
  },
  loadQuickJs: (settings) => requirePackage("@jitl/quickjs-wasmfile-release-sync/emscripten-module")(settings),
  loadJest: () => ({ circus: requirePackage("jest-circus"), expect: requirePackage("expect").expect }),
  requireForSuite: (specifier, suiteFile) => createRequire(suiteFile)(specifier),

  inspect,
  newConsole,
};
