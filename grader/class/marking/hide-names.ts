// Hides who wrote a submission, as far as the class list can tell. It is there against bias, and is no secret: a marker
// has the results folder.
import path from "node:path";

const HIDDEN = "[hidden]";
const SHORTEST = 3;
const AUTHOR_LINE = /((?:@author|\bauthors?\s*:|\bwritten by)[ \t:]*)[^\n*"'`]+/gi;
const SEPARATORS = /[^\p{L}\p{M}\p{N}]+/u;

export interface Identities {
  names: string[];
  ids: string[];
}

/** Makes a function that takes these people out of a text, and renames any of `paths` that gives them away. */
export function nameHider({ names, ids }: Identities, paths: string[]): (text: string) => string {
  const isDistinctive = (text: string): boolean => text.length >= SHORTEST && !/^\d{1,3}$/.test(text);
  const wordsOf = (text: string): string[] => text.split(SEPARATORS).filter(Boolean);
  const inFull = [...ids, ...names]
    .filter((text) => isDistinctive(text) || /\P{ASCII}/u.test(text))
    .sort((a, b) => b.length - a.length)
    .map((text) => wordsOf(text).join("[ \\p{P}]{0,2}"));
  const parts = names.flatMap(wordsOf).filter(isDistinctive);
  // A part of a name may be an ordinary word, so alone it is hidden only where it is written as a name.
  const [full, part] = [wholeWords(inFull, "i"), wholeWords([...parts, ...parts.map((each) => each.toUpperCase())])];
  const inPath = wholeWords([...inFull, ...parts], "i");
  const renamed = paths
    .map((file, index) => [file, `file-${index + 1}${path.posix.extname(file)}`])
    .filter(([file]) => file.search(inPath) >= 0)
    .sort(([a], [b]) => b.length - a.length);
  return (text) =>
    renamed
      .reduce((shown, [file, plain]) => shown.replaceAll(file, plain), text)
      .replace(AUTHOR_LINE, `$1${HIDDEN}`)
      .replace(full, HIDDEN)
      .replace(part, HIDDEN);
}

function wholeWords(patterns: string[], flags = ""): RegExp {
  const any = patterns.filter(Boolean).join("|") || "(?!)";
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${any})(?![\\p{L}\\p{N}])`, `gu${flags}`);
}
