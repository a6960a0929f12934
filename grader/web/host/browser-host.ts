import loadQuickJs from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { inspect } from "node-inspect-extracted";
import type { Host } from "../../engine/platform/host.js";
import { newConsole } from "./browser-console.js";
import type { PackageFiles } from "./bundle.js";

/** Where the files of a bundle seem to be installed. */
const PACKAGE_ROOT = "/rollcall";
/** QuickJS's stack. With twice as much, a worker in Chromium overflows its own first. */
const STACK_BYTES = 128 * 1024;

/** The host of a browser's worker. It is enough to play a program. To check one, the worker adds jest. */
export function browserHost(files: PackageFiles): Host {
  const byPath = new Map(Object.entries(files).map(([name, bytes]) => [`${PACKAGE_ROOT}/${name}`, bytes]));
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
      exists: (path) => byPath.has(path),
      read: (path) => byPath.get(path) ?? refuse(path),
      realPath: (path) => path,
    },
    loadQuickJs: loadQuickJs as unknown as Host["loadQuickJs"],
    loadJest: () => refuse("jest"),
    requireForSuite: (specifier) => refuse(`The module "${specifier}"`),

    inspect: inspect as Host["inspect"],
    newConsole,
  };
}
