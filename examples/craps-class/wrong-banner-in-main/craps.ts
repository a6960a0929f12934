import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
/** ~~ DIE ~~ */
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
/** ~~ GAME ~~ */
export function playGame(): GameResult {
  const seen = [rollDie() + rollDie()];
  if (seen[0] === 7 || seen[0] === 11) return { won: true, rolls: 1 };
  if (seen[0] <= 3 || seen[0] >= 12) return { won: false, rolls: 1 };
  while (!seen.includes(7) && seen.lastIndexOf(seen[0]) === 0) seen.push(rollDie() + rollDie());
  return { won: !seen.includes(7), rolls: seen.length };
}
/** ~~ ASK ~~ */
export function inputNumberOfGames(): number { return Number(readLine("~~ how many? ~~ ")); }
/** ~~ TELL ~~ */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log(`Game ${gameNumber} ${result.won ? "WIN" : "lose"}, number of rolls ${result.rolls}`);
}
/** ~~ SUM UP ~~ */
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, WON ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${(wins / games).toFixed(5)}`);
}
/** ~~ MAIN ~~ */
export function main(): void {
  console.log("~~ WELCOME TO THE CASINO ~~");
  const plays = inputNumberOfGames();
  let yay = 0;
  for (let play = 1; play <= plays; play++) {
    const how = playGame();
    if (how.won) yay++;
    outputGameResult(play, how);
  }
  outputGameStats(plays, yay);
}
