// Steers and judges a student's six-sided die.
import { once, resultOf } from "./failure.js";
import type { Inside } from "./program-types.js";
import { load } from "./program.js";

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** The draw for which the usual formula, `Math.floor(Math.random() * 6) + 1`, gives this face. */
export function usualDraw(face: number): number {
  return (face - 0.5) / FACES.length;
}

/**
 * Returns a function from a face to the draws that make `roll` give it, learnt once for each submission. A die that
 * does not give exactly the six faces, by chance, gets those of the usual formula.
 */
export function learnDie<Code>(roll: Inside<Code, unknown>): (face: number) => number[] {
  const learnt = once(() => {
    const draws = resultOf(() => load<Code>().learnDraws(roll));
    return draws?.size === FACES.length && FACES.every((face) => draws.get(face)?.length) ? draws : undefined;
  });
  return (face) => learnt()?.get(face) ?? [usualDraw(face)];
}

/** How often each face came, as a row of a message. */
export function showFaceCounts(counts: ReadonlyMap<unknown, number>): string {
  return FACES.map((face) => `${face}: ${counts.get(face) ?? 0}`).join(",  ");
}

/** Whether 1 and 6 both came, but too seldom. That is the mark of `Math.round`. */
export function hasRareEnds(counts: ReadonlyMap<unknown, number>): boolean {
  return [1, 6].every((end) => counts.get(end)! < 0.75 * counts.get(3)!);
}
