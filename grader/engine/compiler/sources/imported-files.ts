import ts = require("typescript");
import { resolveImport } from "../resolve-import.js";
import type { SourceFile } from "../../../model/file-types.js";

/** The most files that one program may be made of. */
export const MAX_PROGRAM_FILES = 50;

/** The other files that `roots` import, directly or not. It stops once they are too many. */
export function importedFiles(roots: SourceFile[], files: SourceFile[]): SourceFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const reached = new Map(roots.map((file) => [file.path, file]));
  for (const file of reached.values()) {
    if (reached.size > MAX_PROGRAM_FILES) break;
    for (const specifier of relativeImportsOf(file)) {
      const target = resolveImport(specifier, file.path, files);
      if (target !== undefined && !reached.has(target)) reached.set(target, byPath.get(target)!);
    }
  }
  return [...reached.values()].slice(roots.length);
}

function relativeImportsOf({ text }: SourceFile): Set<string> {
  if (!/["']\.\.?\//.test(text)) return new Set();
  return new Set(ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName));
}
