import type { CompiledProgram } from "../../compiler/compile-program.js";
import { SUITE_FOLDER, type LockExceptions } from "../../sandbox/jest-protocol.js";

const ASSIGNED_BUILT_IN = /\b([A-Z]\w*(?:\.prototype)?\.\w+|(?<=global(?:This)?\.)\w+)\s*=(?![=>])/g;
const ASSIGNED_KEY = /\.(\w+)\s*=(?![=>])/g;
const SPY = /spyOn\(\s*(?:global(?:This)?\b\.?)?([\w.]*)[^,]*,\s*(?:["'`](\w+))?/g;

/** Read from the text, since the built-ins are locked before any of it runs. Only the suite can make one replaceable. */
export function lockExceptions({ modules }: CompiledProgram): LockExceptions {
  const codeIn = (isSuites: boolean): string =>
    modules.flatMap(({ path, code }) => (path.startsWith(SUITE_FOLDER) === isSuites ? code : [])).join("\n");
  const [suite, program] = [codeIn(true), codeIn(false)];
  const found = (text: string, pattern: RegExp): string[] => [
    ...new Set(Array.from(text.matchAll(pattern), (match) => match[1])),
  ];
  // A spy's key is a literal, or else one of the suite's strings.
  const spied = Array.from(suite.matchAll(SPY), ([, owner, key]) =>
    (key ? [key] : found(suite, /["'`](\w+)["'`]/g)).map((each) => (owner ? `${owner}.${each}` : each)),
  ).flat();
  const replaced = [...spied, ...(suite.includes("useFakeTimers") ? ["Date", "Date.now"] : [])];
  return {
    replaceable: [...found(suite, ASSIGNED_BUILT_IN), ...replaced],
    addable: found(program, ASSIGNED_BUILT_IN),
    overridable: [...found(suite + program, ASSIGNED_KEY), ...replaced.map((path) => path.split(".").at(-1)!)],
  };
}
