import type { Version } from "./stored.js";

const MOST_VERSIONS = 40;
/** A browser gives a site about five million, and those are for all assignments. */
const MOST_CHARACTERS = 600_000;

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
