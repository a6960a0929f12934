import { seededRandom } from "../sandbox/seeded-random.js";
import { currentSubmission } from "./current.js";

/** Random choices for a suite's own cases. */
export interface Chooser {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/**
 * The same label gives the same choices for every student. In the hidden suite they vary with the course's seed, so
 * memorised answers earn nothing. Keep them out of a check's name.
 */
export function chooser(label: string | number): Chooser {
  const random = seededRandom(`${currentSubmission().seed}/cases/${label}`);
  const between = (min: number, max: number): number => min + Math.floor(random() * (max - min + 1));
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => ({ item, key: random() }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  };
}
