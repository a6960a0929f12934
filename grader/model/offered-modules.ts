/** What any program may import, besides its own files. The `node:` may be left off. */
const FOR_ALL = ["rollcall/kit", "node:crypto", "node:process", "node:timers/promises", "node:url"];
const FOR_VIEWS = ["react", "ink"];
/** What the compiler imports for JSX. */
const IMPLIED = "react/jsx-runtime";

export function isOffered(specifier: string, isView: boolean): boolean {
  return [...offeredModules(isView), ...(isView ? [IMPLIED] : [])].some(
    (name) => name === specifier || name === `node:${specifier}`,
  );
}

export function notOfferedMessage(specifier: string, isView: boolean): string {
  if (specifier.startsWith(".")) {
    return `"${specifier}" is not among the files that were handed in. Check its spelling, and hand it in too.`;
  }
  const advice = /readline|prompt|inquirer/.test(specifier) ? ' To read input, use readLine from "rollcall/kit".' : "";
  return `"${specifier}" cannot be imported here. You can import ${offeredModules(isView).join(", ")} and your own files.${advice}`;
}

function offeredModules(isView: boolean): string[] {
  return isView ? [...FOR_ALL, ...FOR_VIEWS] : FOR_ALL;
}
