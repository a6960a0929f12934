import { combinationOf } from "../../assignments/yahtzee/reference/yahtzee.js";

const DICE = 5;
const SIDES = 6;
export const POSSIBLE_THROWS = SIDES ** DICE;

/** How many of the possible throws make each combination, the rarest first. */
export function exactCounts(): [combination: string, throws: number][] {
  const counts = new Map<string, number>();
  for (let number = 0; number < POSSIBLE_THROWS; number++) {
    // The digits of the number in base 6 are the faces.
    const faces = Array.from({ length: DICE }, (_, die) => (Math.floor(number / SIDES ** die) % SIDES) + 1);
    const combination = combinationOf(faces);
    counts.set(combination, (counts.get(combination) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => a[1] - b[1]);
}
