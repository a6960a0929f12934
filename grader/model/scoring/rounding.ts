// Scores have two decimals, which is what learning platforms keep.

const DUST = 1e-7;

export function roundScore(score: number): number {
  return Math.round(score * 100 + DUST) / 100;
}

/**
 * Rounds the total once, then shares it out by largest remainder, so that the criteria add up to it in every output.
 * A score short of its maximum is never rounded up to it.
 */
export function apportion<Scored extends { score: number; maxScore: number }>(exact: Scored[]): Scored[] {
  const shares = exact.map(({ score, maxScore }) => {
    const hundredths = Math.floor(score * 100 + DUST);
    return { hundredths, remainder: score * 100 - hundredths, hasRoom: hundredths + 1 < maxScore * 100 - DUST };
  });
  const leftOver = Math.round(shares.reduce((total, { remainder }) => total + remainder, DUST));
  const deserving = shares.filter(({ remainder, hasRoom }) => hasRoom && remainder > DUST);
  for (const share of deserving.sort((a, b) => b.remainder - a.remainder).slice(0, leftOver)) share.hundredths += 1;
  return exact.map((scored, index) => ({ ...scored, score: shares[index].hundredths / 100 }));
}
