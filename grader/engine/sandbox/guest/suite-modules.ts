// Loads the modules that a suite runs in the sandbox. They have a table of their own, so no program can import one.
import type { ModuleOutline } from "../protocol.js";
import { apply, NativeError, newTable, type AnyFunction } from "./primordials.js";

type Exports = Record<string, unknown>;

const definitions = newTable<{ imports: ModuleOutline["imports"]; factory: AnyFunction }>();
const loaded = newTable<Exports>();

export function defineSuiteModule({ path, imports }: ModuleOutline, factory: AnyFunction): void {
  definitions[path] = { imports, factory };
}

/** Runs the module's top level, the first time. `testing` is what it gets for rollcall/testing. */
export function loadSuiteModule(path: string, testing: object): Exports {
  if (loaded[path]) return loaded[path];
  const { imports, factory } = definitions[path];
  const require = (specifier: string): unknown => {
    if (specifier === "rollcall/testing") return testing;
    if (typeof imports[specifier] === "string") return loadSuiteModule(imports[specifier], testing);
    throw new NativeError(`tests/${path} runs in the sandbox, so it cannot import "${specifier}".`);
  };
  apply(factory, undefined, [(loaded[path] = {}), require]);
  return loaded[path];
}
