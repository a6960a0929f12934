/** What any program may import, besides its own files. The `node:` may be left off. */
const FOR_ALL = ["rollcall/kit", "node:crypto", "node:process", "node:timers/promises", "node:url"];
const FOR_VIEWS = ["react", "ink"];
const FOR_INPUT_AND_FILES = [
  "node:events",
  "node:fs",
  "node:fs/promises",
  "node:os",
  "node:path",
  "node:readline",
  "node:readline/promises",
];
/** What the compiler imports for JSX. */
const IMPLIED = "react/jsx-runtime";

/** What decides which modules a program is offered. */
export interface Offer {
  kind: string;
  hasNodeModules?: boolean;
}

export function isOffered(specifier: string, offer: Offer): boolean {
  return [...offeredModules(offer), ...(offer.kind === "view" ? [IMPLIED] : [])].some(
    (name) => name === specifier || name === `node:${specifier}`,
  );
}

export function notOfferedMessage(specifier: string, offer: Offer): string {
  if (specifier.startsWith(".")) {
    return `"${specifier}" is not among the files that were handed in. Check its spelling, and hand it in too.`;
  }
  const reader = offer.hasNodeModules ? "node:readline" : 'readLine from "rollcall/kit"';
  const advice = /readline|prompt|inquirer/.test(specifier) ? ` To read input, use ${reader}.` : "";
  return `"${specifier}" cannot be imported here. You can import ${offeredModules(offer).join(", ")} and your own files.${advice}`;
}

function offeredModules({ kind, hasNodeModules }: Offer): string[] {
  return [...FOR_ALL, ...(hasNodeModules ? FOR_INPUT_AND_FILES : []), ...(kind === "view" ? FOR_VIEWS : [])];
}
