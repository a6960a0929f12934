import { sha256 } from "@noble/hashes/sha2";

const MOST_STATES_KEPT = 10_000;
/** Every submission meets the same seeds, and hashing one costs more than the few draws that most are used for. */
const firstStates = new Map<string, number[]>();

/** A repeatable stand-in for `Math.random`: the generator sfc32, with all 53 bits to a draw, so that `% 6` of any large integer is fair. */
export function seededRandom(seed: string): () => number {
  let [a, b, c, counter] = firstState(seed);
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  return () => (next() * 2 ** 21 + (next() >>> 11)) / 2 ** 53;
}

function firstState(seed: string): number[] {
  const known = firstStates.get(seed);
  if (known) return known;
  const digest = new DataView(sha256(seed).buffer);
  const state = [0, 4, 8, 12].map((offset) => digest.getInt32(offset, true));
  if (firstStates.size < MOST_STATES_KEPT) firstStates.set(seed, state);
  return state;
}
