// Scores have two decimals, which is what learning platforms keep.

/** Keeps floating-point error from rounding a score down. */
const EPSILON = 1e-7;

export function roundScore(score: number): number {
  return Math.round(score * 100 + EPSILON) / 100;
}

/**
 * Rounds the total once, then shares it out by largest remainder, so that the criteria add up to it in every output.
 * A score short of its maximum is never rounded up to it.
 */
export function apportion<Scored extends { score: number; maxScore: number }>(exact: Scored[]): Scored[] {
  const shares = exact.map(({ score, maxScore }) => {
    const hundredths = Math.floor(score * 100 + EPSILON);
    return { hundredths, remainder: score * 100 - hundredths, hasRoom: hundredths + 1 < maxScore * 100 - EPSILON };
  });
  const leftOver = Math.round(shares.reduce((total, { remainder }) => total + remainder, EPSILON));
  const mayRoundUp = shares.filter(({ remainder, hasRoom }) => hasRoom && remainder > EPSILON);
  for (const share of mayRoundUp.sort((a, b) => b.remainder - a.remainder).slice(0, leftOver)) share.hundredths += 1;
  return exact.map((scored, index) => ({ ...scored, score: shares[index].hundredths / 100 }));
}
