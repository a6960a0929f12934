// The scripts that any realm evaluates: first the runtime, then one for each file of the program.
import type { CompiledModule, CompiledProgram } from "../compiler/compile-program.js";
import { builtFile } from "../platform/package-files.js";
import type { ModuleOutline } from "./protocol.js";

export const RUNTIME_SCRIPT_NAME = "<runtime>";

export type RuntimeName = "runtime" | "view";

export function runtimeNameFor({ kind }: Pick<CompiledProgram, "kind">): RuntimeName {
  return kind === "view" ? "view" : "runtime";
}

export function runtimeScript(name: RuntimeName): string {
  return new TextDecoder().decode(builtFile(`grader/engine/sandbox/guest/${name}.entry.js`));
}

/** The code starts on the script's first line, so that its source map still fits. */
export function moduleScript({ path, imports, code }: CompiledModule): string {
  const outline: ModuleOutline = { path, imports };
  return `__define(${JSON.stringify(outline)}, function (exports, require, module, __rollcall, __filename, __dirname) {${code}\n});`;
}

/** Evaluated last. It takes away the globals that setting up needed, and yields the function that serves requests. */
export const SEAL_SCRIPT = "__seal()";
