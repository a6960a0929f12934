import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// Produces a face value.
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
// Conducts a game; calls itself once a point is established.
function conduct(point: number, rolls: number): GameResult {
  const sum = rollDie() + rollDie();
  const winners = point ? [point] : [7, 11];
  const losers = point ? [7] : [2, 3, 12];
  if (winners.includes(sum) || losers.includes(sum)) return { won: winners.includes(sum), rolls };
  return conduct(point || sum, rolls + 1);
}
// Begins a game.
export function playGame(): GameResult { return conduct(0, 1); }
// Obtains the quantity.
export function inputNumberOfGames(): number { return Number(readLine("Kindly state the number of games: ")); }
// I corrected the grammar of this line.
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log(`Game ${gameNumber} ${result.won ? "won" : "lost"}, number of rolls ${result.rolls}`);
}
// A percentage is out of one hundred.
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${((100 * wins) / games).toFixed(2)}%`);
}
// Oversees the proceedings.
export function main(): void {
  const quantity = inputNumberOfGames();
  let successes = 0;
  for (let ordinal = 1; ordinal <= quantity; ordinal++) {
    const verdict = playGame();
    outputGameResult(ordinal, verdict);
    successes += verdict.won ? 1 : 0;
  }
  outputGameStats(quantity, successes);
}
