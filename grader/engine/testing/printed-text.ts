import stripAnsi from "strip-ansi";

/** Printed text in the form that it is compared in: no letter case, colours, runs of spaces, blank lines or closing punctuation. */
export function plainLines(text: string): string[] {
  return stripAnsi(text)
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
