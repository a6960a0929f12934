import { readLine, drawText } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
export function rollDie(): number {
  return Math.floor(Math.random() * 6);
}
export function playGame(): GameResult {
  let Sum = rollDie() + rollDie();
  let rolls = 1;
  if (Sum == 7 || 11) return { won: true, rolls };
  if (Sum == 2 || 3 || 12) return { won: false, rolls };
  return { won: rollDie() + rollDie() == Sum, rolls: 2 };
}
export function inputNumberOfGames(): number {
  return Number(readLine("games"));
}
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log("Game " + gameNumber + " " + result.won + ", number of rolls " + result.rolls);
}
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of ${games} games, won ${wins} and lost ${games - wins}");
  console.log("Win percentage is " + Math.round(wins / games));
}
export function main(): void {
  let wins = 0;
  for (let i = 0; i < inputNumberOfGames(); i++) {
    let r = playGame();
    outputGameResult(i, r);
    if (r.won = true) wins++;
    outputGameStats(i, wins);
  }
}
