// The scripts that any realm evaluates: first the runtime, then one for each file of the program.
import { dirname } from "pathe";
import type { CompiledModule, CompiledProgram } from "../compiler/compile-program.js";
import { moduleFunction } from "../compiler/module-function.js";
import { builtFile } from "../platform/package-files.js";
import type { ModuleOutline } from "./protocol.js";

export const RUNTIME_SCRIPT_NAME = "<runtime>";

/** The entry scripts that it is made of, joined by `+`. */
export type RuntimeName = string;

export function runtimeNameFor({ kind, hasSuite, hasNodeModules, isRecorded }: CompiledProgram): RuntimeName {
  const base = hasSuite ? "jest" : kind === "view" ? "view" : "runtime";
  return `${base}${hasNodeModules ? "+node" : ""}${isRecorded ? "+recorder" : ""}`;
}

export function runtimeScript(name: RuntimeName): string {
  const scripts = name.split("+").map((entry) => builtFile(`grader/engine/sandbox/guest/${entry}.entry.js`));
  return scripts.map((bytes) => new TextDecoder().decode(bytes)).join("\n");
}

export function moduleScript(module: CompiledModule): string {
  const { path, imports } = module;
  const outline: ModuleOutline = { path, folder: dirname(`/${path}`), imports };
  const parameters = ["exports", "require", "module", "__rollcall", "__filename", "__dirname"];
  return `__define(${JSON.stringify(outline)}, ${moduleFunction(module, parameters)});`;
}

/** Evaluated last. It takes away the globals that setting up needed, and yields the function that serves requests. */
export const SEAL_SCRIPT = "__seal()";
