import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// rolls a dice
export function rollDice(): number { return Math.floor(Math.random() * 6) + 1; }
// plays a game
export function playGame(): GameResult {
  const sums: number[] = [];
  while (true) {
    const s = rollDice() + rollDice();
    const rolls = sums.push(s);
    if (rolls === 1 && (s === 7 || s === 11)) return { won: true, rolls };
    if (rolls === 1 && (s === 2 || s === 3 || s === 12)) return { won: false, rolls };
    if (rolls > 1 && (s === 7 || s === sums[0])) return { won: s !== 7, rolls };
  }
}
// inputs the number of games
export function inputNumberOfGames(): number { return Number(readLine("Number of games please: ")); }
// outputs the game results
export function outputGameResults(gameNumber: number, result: GameResult): void {
  console.log(`Game ${gameNumber} ${result.won ? "win" : "lose"}, number of rolls ${result.rolls}`);
}
// outputs the game stats
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}.\nWin percentage is ${wins / games}`);
}
// the main function
export function main(): void {
  const size = inputNumberOfGames();
  let hits = 0;
  for (let n = 1; n <= size; n++) { const g = playGame(); outputGameResults(n, g); hits += +g.won; }
  outputGameStats(size, hits);
}
