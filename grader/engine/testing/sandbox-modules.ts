// A suite's own code that runs in the sandbox, beside the program: the *.sandbox.ts files of tests/, and their imports.
import type { Assignment } from "../../model/assignment/schema.js";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { suiteModuleScript } from "../sandbox/guest-scripts.js";
import type { ModuleOutline } from "../sandbox/protocol.js";
import type { Tools } from "../sandbox/tools.js";
import { compiledSuiteFile, resolveSuiteImport } from "./suite-files.js";

type SuiteModule = ModuleOutline & { code: string };

const compiled = new WeakMap<Assignment, SuiteModule[]>();
const withPreludes = new WeakMap<CompiledProgram, CompiledProgram>();

/** In a sandbox module: what the student's program declares, and the means to steer it. */
export function inSandbox<Code>(): { code: Code; tools: Tools } {
  throw new Error(
    'inSandbox works only in a *.sandbox.ts file that program.use runs. A suite takes its types with "import type".',
  );
}

/** Their paths are from tests/. */
export function sandboxModulesOf(assignment: Assignment): SuiteModule[] {
  if (!compiled.has(assignment)) compiled.set(assignment, compileModules(assignment));
  return compiled.get(assignment)!;
}

/** It is the same object each time, since that is how a realm knows the program whose snapshot it has. */
export function withSandboxModules(program: CompiledProgram, assignment: Assignment): CompiledProgram {
  if (!withPreludes.has(program)) {
    const scripts = sandboxModulesOf(assignment).map(({ code, ...outline }) => suiteModuleScript(outline, code));
    withPreludes.set(program, { ...program, prelude: scripts.join("\n") });
  }
  return withPreludes.get(program)!;
}

function compileModules(assignment: Assignment): SuiteModule[] {
  const paths = new Set(
    Object.keys(assignment.texts).flatMap((path) => /^tests\/([^/]+\.sandbox\.ts)$/.exec(path)?.[1] ?? []),
  );
  const modules: SuiteModule[] = [];
  for (const path of paths) {
    const code = compiledSuiteFile(assignment, `tests/${path}`);
    if (code === undefined) throw new Error(`A sandbox module imports tests/${path}, and there is no such file.`);
    const specifiers = [...code.matchAll(/\brequire\("(\.[^"]+)"\)/g)].map(([, specifier]) => specifier);
    const imports = Object.fromEntries(specifiers.map((specifier) => [specifier, resolveSuiteImport(specifier, path)]));
    for (const imported of Object.values(imports)) paths.add(imported);
    modules.push({ path, code, imports });
  }
  return modules;
}
