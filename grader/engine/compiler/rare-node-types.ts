// A third of Node's types describe modules that hardly any program names. They declare nothing global, and the rest
// reaches them only through `process.getBuiltinModule`. So they are read only for a program that could reach them.
import { dirname } from "pathe";

/** By their file names in @types/node, each of which starts with the name of its module. */
export const RARE_FILES = ["cluster", "http2", "https", "inspector.generated", "repl", "test", "v8", "zlib"];

const NAMES = RARE_FILES.map((file) => file.split(".")[0]).join("|");
/** An escape could spell any name. */
const MENTION = new RegExp(`["'\`](node:)?(${NAMES})["'\`/]|BuiltinModule|\\\\[ux]`, "i");
const REFERENCE = new RegExp(`^/// <reference path="(${RARE_FILES.join("|")})\\.d\\.ts" />`, "gm");

/** The text of @types/node's main file, without its references to them. */
export function withoutRareFiles(index: string): string {
  return index.replace(REFERENCE, "");
}

/** The files of Node's types that a program of these sources starts from. */
export function nodeTypesFor(indexFile: string, sources: { text: string }[]): string[] {
  const rare = sources.some(({ text }) => MENTION.test(text)) ? RARE_FILES : [];
  return [indexFile, ...rare.map((file) => `${dirname(indexFile)}/${file}.d.ts`)];
}
