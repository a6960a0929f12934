import { dirname, join, resolve } from "pathe";
import type { Assignment } from "../../model/assignment/schema.js";
import { decodeLines } from "../../util/text/decode.js";
import { emit } from "../compiler/emit.js";
import { host } from "../platform/host.js";

/** By absolute path. */
const compiled = new Map<string, { text: string; code: string }>();

/** A file that a suite needs, as CommonJS. One in tests/ may be JavaScript. Its path is from the assignment's folder. Undefined if absent. */
export function compiledSuiteFile({ folder, texts }: Assignment, path: string): string | undefined {
  const file = resolve(folder, path);
  const { files } = host();
  // A suite may import a helper from elsewhere, such as one that several assignments share.
  const text =
    texts[path] ??
    texts[path.replace(/\.ts$/, ".js")] ??
    (files.exists(file) ? decodeLines(files.read(file)) : undefined);
  if (text === undefined) return undefined;
  if (compiled.get(file)?.text !== text) compiled.set(file, { text, code: emit({ path, text }).code });
  return compiled.get(file)!.code;
}

/** The path that a relative import in the file `importer` names. */
export function resolveSuiteImport(specifier: string, importer: string): string {
  return join(dirname(importer), `${specifier.replace(/\.[jt]s$/, "")}.ts`);
}
