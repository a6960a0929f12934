// A CommonJS loader for the program's files and for the modules that are on offer.
import { notOfferedMessage } from "../../../model/offered-modules.js";
import type { ModuleOutline } from "../protocol.js";
import { instrumentation } from "./hooks.js";
import { append, apply, NativeError, newTable, type AnyFunction } from "./primordials.js";

type Exports = Record<string, unknown>;

const definitions = newTable<{ outline: ModuleOutline; factory: AnyFunction }>();
const offered = newTable<object>();
let loaded = newTable<{ exports: Exports; meta?: object }>();
let requiredPaths: string[] = [];
/** For each file with an `await` at its top level, the promise of its end. */
let evaluations = newTable<unknown>();
/** The file that is being run as a script. */
let scriptPath: string | undefined;

/** Gives what an import leads to: a file by its path, or else a package. */
let importOf: (id: string, isFile: boolean) => unknown = requireActual;

/** For `jest.mock`. */
export function interceptImports(interceptor: typeof importOf): void {
  importOf = interceptor;
}

export function requireActual(id: string, isFile: boolean): unknown {
  return isFile ? load(id) : (offered[id] ?? offered[`node:${id}`] ?? refusingModule(id));
}

export function factoryOf(path: string): AnyFunction | undefined {
  return definitions[path]?.factory;
}

export function define(outline: ModuleOutline, factory: AnyFunction): void {
  definitions[outline.path] = { outline, factory };
}

/** Lets programs import `exports` under this name. */
export function offer(name: string, exports: object): void {
  offered[name] = exports;
}

export function forgetModules(): void {
  loaded = newTable();
  requiredPaths = [];
  evaluations = newTable();
}

/** Runs one of the assignment's files, unless another has imported it already. Gives a promise if it has yet to end. */
export function loadRequired(path: string, isScript = false): unknown {
  if (isScript) scriptPath = path;
  load(path);
  append(requiredPaths, path);
  return evaluations[path];
}

export function exported(name: string): unknown {
  for (let index = 0; index < requiredPaths.length; index++) {
    const value = loaded[requiredPaths[index]]?.exports?.[name];
    if (value !== undefined) return value;
  }
  return undefined;
}

export function load(path: string): Exports {
  if (loaded[path]) return loaded[path].exports;
  if (!definitions[path]) throw new NativeError(`${path} is too large or too deeply nested to load.`);
  const { outline, factory } = definitions[path];
  const { folder: dirname = "/" } = outline;
  const filename = `/${path}`;
  const meta = { url: `file://${filename}`, filename, dirname, main: path === scriptPath };
  const module = (loaded[path] = { exports: {}, meta });
  const require = (specifier: string): unknown => {
    const ownFile = outline.imports[specifier];
    return typeof ownFile === "string" ? importOf(ownFile, true) : importOf(specifier, false);
  };
  require.main = scriptPath === undefined ? undefined : loaded[scriptPath];
  try {
    evaluations[path] = apply(factory, module.exports, [
      module.exports,
      require,
      module,
      instrumentation,
      filename,
      dirname,
    ]);
  } catch (error) {
    delete loaded[path];
    throw error;
  }
  return module.exports;
}

/** Importing what is not on offer fails only where it is used, so the functions that do not use it keep their marks. */
function refusingModule(specifier: string): unknown {
  const refuse = (): never => {
    throw new NativeError(
      notOfferedMessage(specifier, {
        kind: "ink" in offered ? "view" : "console",
        hasNodeModules: "node:fs" in offered,
      }),
    );
  };
  const module: unknown = new Proxy(function () {}, {
    get: (_target, key) => (key === "__esModule" ? true : key === Symbol.toPrimitive ? refuse : module),
    apply: refuse,
    construct: refuse,
  });
  return module;
}
