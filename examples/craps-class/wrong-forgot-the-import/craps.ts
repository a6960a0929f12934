export interface GameResult { won: boolean; rolls: number }
// from the spec
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
// from the first table, then the second table
export function playGame(): GameResult {
  const table1 = rollDie() + rollDie();
  if (table1 === 7 || table1 === 11) return { won: true, rolls: 1 };
  if (table1 === 2 || table1 === 3 || table1 === 12) return { won: false, rolls: 1 };
  let table2 = 0, extra = 0;
  for (; table2 !== table1 && table2 !== 7; extra++) table2 = rollDie() + rollDie();
  return { won: table2 === table1, rolls: extra + 1 };
}
// from "Reading and printing"
export function inputNumberOfGames(): number { return Number(readLine("Your number? ")); }
// from the example
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log("Game " + gameNumber + " " + (result.won ? "win" : "lose") + ", number of rolls " + result.rolls);
}
// also from the example
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of " + games + " games, won " + wins + " and lost " + (games - wins));
  console.log("Win percentage is " + (wins / games).toFixed(4));
}
// could not run this on the library computer
export function main(): void {
  const typed = inputNumberOfGames();
  let sofar = 0;
  for (let line = 1; line <= typed; line++) { const one = playGame(); outputGameResult(line, one); if (one.won) sofar++; }
  outputGameStats(typed, sofar);
}
