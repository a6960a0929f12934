import path from "node:path";

const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/i;

export function isScript(name: string): boolean {
  return SCRIPT_EXTENSION.test(name);
}

/** How a file is named in an import, for comparing with `relativeImports`. */
export function moduleName(file: string): string {
  return path.posix.normalize(file).replace(SCRIPT_EXTENSION, "").toLowerCase();
}

/**
 * The modules that a source imports by relative path. This is a quick look, to tell which files belong together
 * without loading the compiler. The engine resolves imports properly.
 */
export function relativeImports(text: string): string[] {
  const matches = text.matchAll(/\b(?:from|import|require)[\s(]{0,20}["'](\.\.?\/[^"'\n]{1,200})["']/g);
  return [...matches].map((match) => moduleName(match[1]));
}
