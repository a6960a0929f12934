// A suite's own code that runs in the sandbox, beside the program: the *.sandbox.ts files of tests/, and their imports.
import type { Assignment } from "../../model/assignment/schema.js";
import type { SuiteModule } from "../sandbox/protocol.js";
import type { Tools } from "../sandbox/tools.js";
import { compiledSuiteFile, resolveSuiteImport } from "./suite-files.js";

const compiled = new WeakMap<Assignment, SuiteModule[]>();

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
