// A suite's own code that runs in the sandbox, beside the program: the *.sandbox.ts files of tests/, and their imports.
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import { decodeText } from "../../util/text/decode.js";
import { emit } from "../compiler/emit.js";
import type { SuiteModule } from "../sandbox/protocol.js";
import type { Tools } from "../sandbox/tools.js";

const compiled = new Map<string, SuiteModule[]>();

/** In a sandbox module: what the student's program declares, and the means to steer it. */
export function inSandbox<Code>(): { code: Code; tools: Tools } {
  throw new Error(
    'inSandbox works only in a *.sandbox.ts file that program.use runs. A suite takes its types with "import type".',
  );
}

export function sandboxModulesOf({ folder }: Assignment): SuiteModule[] {
  if (!compiled.has(folder)) compiled.set(folder, compileModules(path.join(folder, "tests")));
  return compiled.get(folder)!;
}

/** The path within tests/ that an import in `importer` names. */
export function resolveModule(specifier: string, importer = "."): string {
  return path.posix.join(path.posix.dirname(importer), `${specifier.replace(/\.[jt]s$/, "")}.ts`);
}

function compileModules(folder: string): SuiteModule[] {
  const paths = new Set(fs.readdirSync(folder).filter((name) => name.endsWith(".sandbox.ts")));
  const modules: SuiteModule[] = [];
  for (const file of paths) {
    const { code } = emit({ path: file, text: decodeText(fs.readFileSync(path.join(folder, file))) });
    const specifiers = [...code.matchAll(/\brequire\("(\.[^"]+)"\)/g)].map(([, specifier]) => specifier);
    const imports = Object.fromEntries(specifiers.map((specifier) => [specifier, resolveModule(specifier, file)]));
    for (const imported of Object.values(imports)) paths.add(imported);
    modules.push({ path: file, code, imports });
  }
  return modules;
}
