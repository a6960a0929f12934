import { distance } from "fastest-levenshtein";

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  const [best] = candidates
    .map((name) => ({ name, edits: distance(wanted, name.toLowerCase()) }))
    .filter(({ name, edits }) => edits <= Math.max(2, name.length / 3) || isPartOf(wanted, name))
    .sort((a, b) => a.edits - b.edits);
  return best?.name;
}

/** A sentence to append to an error, with its leading space, or nothing. */
export function didYouMean(typed: string, candidates: readonly string[]): string {
  const match = nearest(typed, candidates);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}

function isPartOf(typed: string, name: string): boolean {
  return typed.length >= 3 && name.toLowerCase().includes(typed);
}
