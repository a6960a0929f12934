// The scripts that any realm evaluates: first the runtime, then one for each file of the program.
import { dirname } from "pathe";
import type { CompiledModule, CompiledProgram } from "../compiler/compile-program.js";
import { moduleFunction } from "../compiler/module-function.js";
import { builtFile } from "../platform/package-files.js";
import type { ModuleOutline } from "./protocol.js";

export const RUNTIME_SCRIPT_NAME = "<runtime>";

/** The same for two programs exactly when their `runtimeScripts` are. */
export function runtimeKey(program: CompiledProgram): string {
  return `${entriesFor(program)} ${program.prelude ?? ""}`;
}

export function runtimeScripts(program: CompiledProgram): string[] {
  const files = entriesFor(program).map((entry) => builtFile(`grader/engine/sandbox/guest/${entry}.entry.js`));
  return [...files.map((bytes) => new TextDecoder().decode(bytes)), program.prelude ?? ""];
}

function entriesFor({ kind, hasSuite, hasNodeModules, isRecorded }: CompiledProgram): string[] {
  const base = hasSuite ? "jest" : kind === "view" ? "view" : "runtime";
  return [base, ...(hasNodeModules ? ["node"] : []), ...(isRecorded ? ["recorder"] : [])];
}

/** For a program's prelude. `imports` gives the path that each relative import names. */
export function suiteModuleScript(outline: ModuleOutline, code: string): string {
  return `__defineSuiteModule(${JSON.stringify(outline)}, function (exports, require) {${code}\n});`;
}

export function moduleScript(module: CompiledModule): string {
  const { path, imports } = module;
  const outline: ModuleOutline = { path, folder: dirname(`/${path}`), imports };
  const parameters = ["exports", "require", "module", "__rollcall", "__filename", "__dirname"];
  return `__define(${JSON.stringify(outline)}, ${moduleFunction(module, parameters)});`;
}

/** Evaluated last. It takes away the globals that setting up needed, and yields the function that serves requests. */
export const SEAL_SCRIPT = "__seal()";
