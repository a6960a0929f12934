import { readLine } from "rollcall/kit";

// One toss.
const tossCoin = (): string => ["tails", "heads"][Math.floor(Math.random() * 2)];

// Many tosses.
const countHeads = (tosses: number): number => Array.from({ length: tosses }, tossCoin).filter((side) => side === "heads").length;

// The program.
const main = (): void => {
  const tosses = parseInt(readLine("Tosses: "));
  console.log(countHeads(tosses), "of", tosses, "were heads.");
};

main();
