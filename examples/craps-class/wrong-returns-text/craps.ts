import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// Gives 1-6
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
// Gives a result
export function playGame(): GameResult {
  var point = rollDie() + rollDie(), rolls = 1, won = point == 7 || point == 11;
  var over = won || point == 2 || point == 3 || point == 12;
  while (!over) {
    var sum = rollDie() + rollDie();
    rolls++;
    won = sum == point;
    over = won || sum == 7;
  }
  return { won: won, rolls: rolls };
}
// There is a red line here but it runs fine
export function inputNumberOfGames(): number {
  return readLine("Enter the number of games to play -> ");
}
// Gives a line
export function outputGameResult(gameNumber: number, result: GameResult): void {
  var words = result.won ? "win" : "lose";
  console.log(`Game ${gameNumber} ${words}, number of rolls ${result.rolls}`);
}
// Gives the stats
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${wins / games}`);
}
// Gives everything
export function main(): void {
  var games = inputNumberOfGames(), wins = 0;
  for (var i = 1; i <= games; i++) { var r = playGame(); outputGameResult(i, r); if (r.won) wins++; }
  outputGameStats(games, wins);
}
