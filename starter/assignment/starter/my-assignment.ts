/** Returns "heads" or "tails", each equally likely. */
export function tossCoin(): string {
  // TODO: use Math.random().
  throw new Error("TODO: write tossCoin");
}

/** Tosses the coin this many times, and returns the number of heads. */
export function countHeads(tosses: number): number {
  // TODO: call tossCoin in a loop.
  throw new Error("TODO: write countHeads");
}

/** Asks how many tosses to make, and reports the heads. */
export function main(): void {
  // TODO: ask with readLine, and print with console.log.
  throw new Error("TODO: write main");
}
