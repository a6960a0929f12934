// What the sightings prove about a game that leaves its moles to chance, and when there are enough of them.
import type { Kind } from "./game-types.js";
import type { Sightings } from "./sightings.js";

const FEWEST_TICKS = 300;

/** The different lengths of time that moles stayed up. */
export function staysIn({ all, plain }: Sightings): number[] {
  return 2 * plain.count >= all.count ? plain.stays : all.stays;
}

/** The kind that is, beyond doubt, rarer than one in ten. */
export function rareKindIn({ good, bad }: Sightings): Kind | undefined {
  const fewer = Math.min(good, bad);
  const more = Math.max(good, bad);
  const share = fewer / (good + bad);
  // By the Chernoff bound, a true share of one in ten is this surprising less than once in 10^10 times.
  const surprise = (fewer && fewer * Math.log(share / 0.1)) + more * Math.log((1 - share) / 0.9);
  if (!(share < 0.1 && surprise > 25)) return undefined;
  return good < bad ? "good" : "bad";
}

/** Whether a share of one in ten, for the rarer kind, is a hundred times likelier than one in twenty. */
function isMixed({ good, bad }: Sightings): boolean {
  return Math.min(good, bad) * Math.log(0.1 / 0.05) + Math.max(good, bad) * Math.log(0.9 / 0.95) > Math.log(100);
}

/** The parts of the board that no mole has reached, each with the number of moles that rules out bad luck. */
export function gapsIn({ counts }: Sightings): { what: string; molesToBeSure: number }[] {
  const squares = counts.flat().length;
  const used = counts.flat().filter(Boolean).length;
  const row = counts.findIndex((line) => !line.some(Boolean));
  const column = counts[0].findIndex((_, index) => !counts.some((line) => line[index]));
  const gaps = [
    used === 1 && { what: "all came up in the same square", molesToBeSure: 40 },
    row >= 0 && { what: `none came up in row ${row}`, molesToBeSure: 50 * counts.length },
    column >= 0 && { what: `none came up in column ${column}`, molesToBeSure: 50 * counts[0].length },
    used <= squares / 2 && {
      what: `they used only ${used} of the ${squares} squares`,
      molesToBeSure: Math.max(200, 12 * squares),
    },
  ];
  return gaps.filter((gap) => gap !== false);
}

/** Whether all that the spec promises has been seen, or enough to be sure that something never comes. */
export function isEnough(seen: Sightings): boolean {
  const { ticks, counts, good, bad, stuck, arrivalTimes } = seen;
  const moles = good + bad;
  const squares = counts.flat().length;
  // The work of a tick grows with the board.
  if (ticks * Math.max(16, squares) > (moles === 0 ? 40_000 : 640_000)) return true;

  const isSpread = gapsIn(seen).length === 0;
  if (stuck) return ticks > 3000 || (isMixed(seen) && isSpread);
  const areKindsKnown = isMixed(seen) || rareKindIn(seen) !== undefined;
  const isVaried = isSpread && staysIn(seen).length > 1 && arrivalTimes > 2;
  const plenty = Math.max(200, 12 * squares, 50 * counts.length, 50 * counts[0].length);
  return ticks >= FEWEST_TICKS && areKindsKnown && (isVaried || moles >= plenty);
}
