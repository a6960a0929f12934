// started from a blank file because i deleted the starter by accident
import { readLine } from "rollcall/kit";

interface GameResult { won: boolean; rolls: number }

// runs it all
function main(): void {
  const howMany = inputNumberOfGames();
  let good = 0;
  for (let k = 1; k < howMany + 1; k += 1) {
    const res = playGame();
    outputGameResult(k, res);
    if (!res.won) continue;
    good += 1;
  }
  outputGameStats(howMany, good);
}
// prints the end bit
function outputGameStats(games: number, wins: number): void {
  console.log("Out of", games, "games, won", wins, "and lost", games - wins);
  console.log("Win percentage is", wins / games);
}
// prints the middle bit
function outputGameResult(gameNumber: number, result: GameResult): void {
  let word = "lose";
  if (result.won) word = "win";
  console.log("Game", gameNumber, word + ", number of rolls", result.rolls);
}
// asks the start bit
function inputNumberOfGames(): number {
  return Number(readLine("games pls "));
}
// does a game
function playGame(): GameResult {
  let goal: number | null = null;
  for (let rolls = 1; ; rolls += 1) {
    const got = rollDie() + rollDie();
    if (goal === null ? got === 7 || got === 11 : got === goal) return { won: true, rolls };
    if (goal === null ? got < 4 || got === 12 : got === 7) return { won: false, rolls };
    goal ??= got;
  }
}
// does a dice
function rollDie(): number {
  return Math.floor(Math.random() * 6 + 1);
}

main();
