// The declarations that a program is checked against, in the forms that are quickest to check with.
import fs from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { STUDENT_COMPILER_OPTIONS } from "./options.js";
import type { SourceText } from "./syntax.js";

/** TypeScript's own library as one file. As some seventy, finding them anew for each program costs as much as checking it. */
export const STANDARD_LIBRARY = "/standard-library.d.ts";

/** Node's types triple the cost of a check, and programs use little of them. Whatever passes with this subset passes with all. */
export const QUICK_GLOBALS = "/quick-globals.d.ts";

const QUICK_GLOBALS_TEXT = `
  declare var console: Record<"log" | "error" | "warn" | "info", (...data: any[]) => void>;
  declare var process: { stdout: { write(text: string): boolean }; argv: string[]; exit(code?: number): never };
  interface ImportMeta { url: string }
  declare module "node:crypto" {
    export function randomInt(max: number): number;
    export function randomInt(min: number, max: number): number;
  }
  declare module "node:timers/promises" {
    export function setTimeout(delay?: number): Promise<void>;
  }`;

/** The codes of errors that say that a name, a module or a property is unknown. Node's types may know it. */
const UNKNOWN_NAME = new Set([
  2304, 2305, 2307, 2339, 2503, 2550, 2551, 2552, 2580, 2584, 2591, 2724, 2882, 7017, 7053,
]);
const USES_A_NARROWED_TYPE =
  /\bprocess\b|["'](node:)?(crypto|timers)|\bimport\s*\.|\bconsole\b(?!\.(log|error|warn|info)\b)/;

/** Whether errors that were found with the quick globals are the very ones that Node's types would give. */
export function holdUnderNode(errors: { code: number }[], sources: SourceText[]): boolean {
  if (errors.length === 0) return true;
  return (
    !errors.some(({ code }) => UNKNOWN_NAME.has(code)) && !sources.some(({ text }) => USES_A_NARROWED_TYPE.test(text))
  );
}

export function libraryText(name: string): string | undefined {
  if (name === QUICK_GLOBALS) return QUICK_GLOBALS_TEXT;
  if (name !== STANDARD_LIBRARY) return ts.sys.readFile(name);

  const folder = path.dirname(ts.getDefaultLibFilePath({}));
  const included = new Set<string>();
  const withItsReferences = (library: string): string => {
    if (included.has(library)) return "";
    included.add(library);
    const text = fs.readFileSync(path.join(folder, `lib.${library}.d.ts`), "utf8");
    return text.replace(/^\/\/\/ <reference lib="(.*?)".*/gm, (_line, other: string) => withItsReferences(other));
  };
  return STUDENT_COMPILER_OPTIONS.lib.map(withItsReferences).join("\n");
}
