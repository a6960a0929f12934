// A CommonJS loader for the program's files and for the modules that are on offer.
import { notOfferedMessage } from "../../../model/offered-modules.js";
import type { ModuleOutline } from "../protocol.js";
import { instrumentation } from "./hooks.js";
import { append, apply, NativeError, newTable, type AnyFunction } from "./primordials.js";

type Exports = Record<string, unknown>;

const definitions = newTable<{ outline: ModuleOutline; factory: AnyFunction }>();
const offered = newTable<object>();
let loaded = newTable<{ exports: Exports }>();
let requiredExports: Exports[] = [];

export function define(outline: ModuleOutline, factory: AnyFunction): void {
  definitions[outline.path] = { outline, factory };
}

/** Lets programs import `exports` under this name. */
export function offer(name: string, exports: object): void {
  offered[name] = exports;
}

export function forgetModules(): void {
  loaded = newTable();
  requiredExports = [];
}

/** Runs one of the assignment's files, unless another has imported it already. */
export function loadRequired(path: string): void {
  append(requiredExports, load(path));
}

export function exported(name: string): unknown {
  for (let index = 0; index < requiredExports.length; index++) {
    if (requiredExports[index]?.[name] !== undefined) return requiredExports[index][name];
  }
  return undefined;
}

function load(path: string): Exports {
  if (loaded[path]) return loaded[path].exports;
  if (!definitions[path]) throw new NativeError(`${path} is too large or too deeply nested to load.`);
  const { outline, factory } = definitions[path];
  const module = (loaded[path] = { exports: {} });
  const require = (specifier: string): unknown => {
    const ownFile = outline.imports[specifier];
    if (typeof ownFile === "string") return load(ownFile);
    return offered[specifier] ?? offered[`node:${specifier}`] ?? refusingModule(specifier);
  };
  try {
    apply(factory, undefined, [module.exports, require, module, instrumentation, `/${path}`, "/"]);
  } catch (error) {
    delete loaded[path];
    throw error;
  }
  return module.exports;
}

/** Importing what is not on offer fails only where it is used, so the functions that do not use it keep their marks. */
function refusingModule(specifier: string): unknown {
  const refuse = (): never => {
    throw new NativeError(notOfferedMessage(specifier, "ink" in offered));
  };
  const module: unknown = new Proxy(function () {}, {
    get: (_target, key) => (key === "__esModule" ? true : key === Symbol.toPrimitive ? refuse : module),
    apply: refuse,
    construct: refuse,
  });
  return module;
}
