import loadQuickJs from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { inspect } from "node-inspect-extracted";
import type { Host } from "../../engine/platform/host.js";
import { newConsole } from "./browser-console.js";
import { fileFinder, PACKAGE_ROOT } from "./bundle.js";

/** What a worker in Chromium bears. Twice this overflows the browser's own stack. */
const STACK_BYTES = 128 * 1024;

/** The host of a browser's worker. It is enough to play a program. To check one, the worker adds jest. */
export function browserHost(bundles: Uint8Array[]): Host {
  const find = fileFinder(bundles);
  const refuse = (what: string): never => {
    throw new Error(`${what} is not available in a browser's worker.`);
  };
  return {
    startThread: () => refuse("Starting a thread"),
    shallowStackBytes: STACK_BYTES,
    isTaskCancelled: () => false,
    // A worker cannot interrupt itself. The page stops one that takes too long.
    withTimeLimit: (_seconds, work) => work(),

    packageRoot: PACKAGE_ROOT,
    files: {
      exists: (path) => find(path) !== undefined,
      read: (path) => find(path) ?? refuse(path),
      realPath: (path) => path,
    },
    loadQuickJs: loadQuickJs as unknown as Host["loadQuickJs"],
    loadJest: () => refuse("jest"),
    requireForSuite: (specifier) => refuse(`The module "${specifier}"`),

    inspect: inspect as Host["inspect"],
    newConsole,
  };
}
