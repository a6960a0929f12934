import type { Version } from "./stored.js";

const MOST_VERSIONS = 40;
/** A browser stores about five million characters for a site, and all assignments share them. */
const MOST_CHARACTERS = 600_000;
const LARGE_DELETION = 200;

/** Whether an edit takes away so much that it may be an accident. Pasting over a file does, whatever its length. */
export function isLargeDeletion(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [sameAtStart, sameAtEnd] = [0, 0];
  while (sameAtStart < shorter && before[sameAtStart] === after[sameAtStart]) sameAtStart++;
  while (sameAtStart + sameAtEnd < shorter && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;
  return before.length - sameAtStart - sameAtEnd > LARGE_DELETION;
}

/** Drops versions until they fit: each time the one that is nearest to its neighbours for its age. */
export function thinned(all: Version[], now: number): Version[] {
  const versions = [...all];
  while (
    versions.length > MOST_VERSIONS ||
    (versions.length > 1 && JSON.stringify(versions).length > MOST_CHARACTERS)
  ) {
    const gaps = versions.slice(1, -1).map(({ keptAt }, index) => {
      const [newer, older] = [versions[index], versions[index + 2]];
      return (newer.keptAt - older.keptAt) / Math.max(1, now - keptAt);
    });
    versions.splice(gaps.length > 0 ? gaps.indexOf(Math.min(...gaps)) + 1 : 1, 1);
  }
  return versions;
}
