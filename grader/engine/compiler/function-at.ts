import type { CompiledProgram } from "./compile-program.js";
import type { Outline } from "./outline.js";

/** The innermost named function, method or class that holds a line. */
export function functionAt(
  { modules }: Pick<CompiledProgram, "modules">,
  { file, line = 0 }: { file?: string; line?: number },
): Outline["functions"][number] | undefined {
  const { outline } = modules.find(({ path }) => path === file) ?? {};
  return outline?.functions.findLast(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
}
