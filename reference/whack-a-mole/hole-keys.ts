/** Blocks of keys shaped like the boards, well away from Q. No block has five rows, so that board uses the alphabet. */
const KEYS_BY_SIZE: Record<number, string> = {
  3: "RTYFGHVBN",
  4: "4567RTYUFGHJVBNM",
};
const ALPHABET_WITHOUT_Q = "ABCDEFGHIJKLMNOPRSTUVWXYZ";

/** The key of each hole, across and then down. */
export function holeKeys(size: number): string[] {
  return [...(KEYS_BY_SIZE[size] ?? ALPHABET_WITHOUT_Q)].slice(0, size * size);
}
