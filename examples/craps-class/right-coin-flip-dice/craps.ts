import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }

/** Three coins give 0 to 7 uniformly. Rejecting 0 and 7 leaves a fair die. */
export function rollDie(): number {
  let bits;
  do {
    bits = 0;
    for (let coin = 0; coin < 3; coin++) bits = 2 * bits + (Math.random() < 0.5 ? 0 : 1);
  } while (bits === 0 || bits === 7);
  return bits;
}

/** A Markov chain with two absorbing states. */
export function playGame(): GameResult {
  /** The sum of two independent dice. */
  function sample(): number { return rollDie() + rollDie(); }
  const x0 = sample();
  const absorbed: Record<number, boolean> = { 2: false, 3: false, 7: true, 11: true, 12: false };
  if (x0 in absorbed) return { won: absorbed[x0], rolls: 1 };
  let t = 1;
  let xt;
  do { xt = sample(); t++; } while ((xt - 7) * (xt - x0) !== 0);
  return { won: xt === x0, rolls: t };
}

/** Reads n. */
export function inputNumberOfGames(): number { return Math.round(Number(readLine("n = "))); }

/** Prints trial i. */
export function outputGameResult(i: number, trial: GameResult): void {
  console.log(`Game ${i} ${!trial.won ? "lose" : "win"}, number of rolls ${trial.rolls}`);
}

/** Prints the estimate of p. */
export function outputGameStats(n: number, k: number): void {
  console.log(`Out of ${n} games, won ${k} and lost ${n - k}`);
  console.log(`Win percentage is ${1 - (n - k) / n}`);
}

/** Monte Carlo. */
export function main(): void {
  const n = inputNumberOfGames();
  let k = 0;
  for (let i = 1; i <= n; i++) {
    const trial = playGame();
    k = trial.won ? k + 1 : k;
    outputGameResult(i, trial);
  }
  outputGameStats(n, k);
}
