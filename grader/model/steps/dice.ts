import { seededRandom } from "../../../starter/kit/seed-random.js";
import type { Choices } from "./recording.js";

export const SIDES = 6;

/** Stands in for `Math.random`. A chosen face is the middle of its sixth, and leaves the other numbers as they were. */
export function chosenRandom({ seed, dice }: Choices): () => number {
  const random = seededRandom(seed);
  let drawn = 0;
  return () => {
    const [seeded, face] = [random(), dice[drawn++]];
    return face === undefined ? seeded : (face - 0.5) / SIDES;
  };
}

export interface Face {
  face: number;
  isChosen: boolean;
}

/** What the usual die makes of the random numbers from `from` up to `to`. */
export function facesBetween(choices: Choices, from: number, to: number): Face[] {
  const random = chosenRandom(choices);
  const faces: Face[] = [];
  for (let index = 0; index < to; index++) {
    const face = Math.floor(random() * SIDES) + 1;
    if (index >= from) faces.push({ face, isChosen: choices.dice[index] !== undefined });
  }
  return faces;
}
