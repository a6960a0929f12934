import type { TransformedFile } from "./transform.js";

/** A file's code as a function of these parameters. The code starts on the first line, so its source map still fits. */
export function moduleFunction(
  { code, isAsync }: Pick<TransformedFile, "code" | "isAsync">,
  parameters: string[],
): string {
  // An ES module has no __dirname or __filename, and often declares its own.
  const isDeclared = (name: string): boolean =>
    name.startsWith("__") && new RegExp(`\\b(const|let) ${name}\\b`).test(code);
  const names = parameters.map((name) => (isDeclared(name) ? `_${name}` : name));
  return `${isAsync ? "async " : ""}function (${names.join(", ")}) {${code}\n}`;
}
