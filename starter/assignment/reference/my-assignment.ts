import { readLine } from "rollcall/kit";

/** Returns "heads" or "tails", each equally likely. */
export function tossCoin(): string {
  return Math.random() < 0.5 ? "heads" : "tails";
}

/** Tosses the coin this many times, and returns the number of heads. */
export function countHeads(tosses: number): number {
  let heads = 0;
  for (let toss = 0; toss < tosses; toss++) {
    if (tossCoin() === "heads") {
      heads++;
    }
  }
  return heads;
}

/** Asks how many tosses to make, and reports the heads. */
export function main(): void {
  const tosses = Number(readLine("How many tosses? "));
  console.log(`${countHeads(tosses)} of ${tosses} were heads`);
}
