/** Makes `Math.random` repeatable: the same seed gives the same numbers, on every system. */
export function seedRandom(seed: number): void {
  Math.random = seededRandom(seed);
}

/** The splitmix32 generator, whose first numbers differ widely even between neighbouring seeds. */
export function seededRandom(seed: number): () => number {
  let state = (seed + Math.imul(Math.floor(seed / 2 ** 32), 0x85ebca6b)) | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
