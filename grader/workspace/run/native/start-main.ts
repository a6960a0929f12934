import path from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import type { CompiledModule } from "../../../engine/compiler/compile-program.js";
import { moduleFunction } from "../../../engine/compiler/module-function.js";
import { sourceMapComment } from "../../../host/source-map-comment.js";
import { NO_MAIN } from "../../../engine/sandbox/stop-text.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import type { Libraries } from "./libraries.js";

type Exports = Record<string, unknown>;

/** Enough to reach the student's frame from deep inside React. */
const STACK_FRAMES = 100;
const MODULE_PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];

/** Loads a fresh copy of the program into this process, and calls its `main` unless it is a script. */
export async function startMain(playable: Playable, libraries: Libraries): Promise<void> {
  Error.stackTraceLimit = STACK_FRAMES;
  const { modules, isScript } = playable.program;
  const script = isScript ? modules[0] : undefined;
  const evaluations: unknown[] = [];
  const loaded = new Map<CompiledModule, { exports: Exports }>();

  const load = (compiled: CompiledModule): Exports => {
    const known = loaded.get(compiled);
    if (known) return known.exports;
    const file = sourcePath(playable, compiled);
    const meta = {
      url: pathToFileURL(file).href,
      filename: file,
      dirname: path.dirname(file),
      main: compiled === script,
    };
    const module = { exports: {}, meta };
    loaded.set(compiled, module);
    const require = (specifier: string): object => {
      const ownFile = modules.find((other) => other.path === compiled.imports[specifier]);
      return ownFile ? load(ownFile) : libraries(specifier);
    };
    require.main = script && loaded.get(script);
    // With vm.compileFunction, a debugger would get no pause in which to bind its breakpoints.
    const text = `(${moduleFunction(compiled, MODULE_PARAMETERS)})${sourceMapComment(compiled.map, file)}`;
    const factory = vm.runInThisContext(text, { filename: scriptName(playable, compiled), displayErrors: false });
    evaluations.push(factory.call(module.exports, module.exports, require, module, file, meta.dirname));
    return module.exports;
  };

  if (script) process.argv = [process.execPath, sourcePath(playable, script)];
  const roots = script ? [script] : modules.filter(({ role }) => role !== undefined);
  roots.forEach(load);
  for (const evaluation of evaluations) if (evaluation instanceof Promise) await evaluation;
  if (script) return;
  const mains = roots.map((compiled) => load(compiled).main);
  const main = mains.findLast((candidate) => typeof candidate === "function");
  if (!main) throw new Error(NO_MAIN);
  await main();
}

/** What stack frames call the compiled file. Under the source's own name, a debugger would not use the map. */
export function scriptName(playable: Playable, compiled: CompiledModule): string {
  return `${sourcePath(playable, compiled)}.compiled.js`;
}

function sourcePath({ folder = "" }: Playable, compiled: CompiledModule): string {
  return path.resolve(folder, compiled.path);
}
