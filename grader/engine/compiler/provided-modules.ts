// The instructor's own modules, as files that lie beside the student's.
import { basename, dirname, join } from "pathe";
import { providedFiles } from "../../model/assignment/program-kind.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isCodeName } from "../../model/file-kinds.js";
import type { SourceFile } from "../../model/file-types.js";

/** `sources` are the student's, with the assignment's first file first. */
export function providedModules(assignment: Assignment, sources: SourceFile[]): SourceFile[] {
  if (assignment.provided === undefined || sources.length === 0) return [];
  const code = Object.entries(assignment.texts).flatMap(([path, text]) => (isCodeName(path) ? text : []));
  const importers = [...code, ...sources.map(({ text }) => text)];
  // Data can be large, so it is compiled only for a program that might import it.
  const isNamed = (name: string): boolean => importers.some((text) => text.includes(`/${basename(name, ".json")}`));
  return Object.entries(providedFiles(assignment)).flatMap(([name, text]) => {
    const path = join(dirname(sources[0].path), name);
    if (isCodeName(name)) return { path, text };
    return name.endsWith(".json") && isNamed(name)
      ? { path, text: `export = JSON.parse(${JSON.stringify(text)});` }
      : [];
  });
}
