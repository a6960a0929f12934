import { stripVTControlCharacters } from "node:util";

/** Printed text in the form that it is compared in: no letter case, colours, runs of spaces, blank lines or closing punctuation. */
export function plainLines(text: string): string[] {
  return stripVTControlCharacters(text)
    .toLowerCase()
    .split(/[\r\n]/)
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/(?<![ .!?,;:…])[ .!?,;:…]+$/, "")
        .trim(),
    )
    .filter((line) => line !== "");
}
