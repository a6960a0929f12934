import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
const COLOURS = { win: "\x1b[32m", lose: "\x1b[31m", off: "\x1b[0m" };

// 🎲 roll!
export function rollDie(): number {
  return Math.ceil((1 - Math.random()) * 6);
}
// 🎰 play!
export function playGame(): GameResult {
  const comeOut = rollDie() + rollDie();
  const natural = comeOut === 7 || comeOut === 11;
  const crapsOut = comeOut === 2 || comeOut === 3 || comeOut === 12;
  let latest = comeOut, rolls = 1, going = !natural && !crapsOut;
  while (going) {
    latest = rollDie() + rollDie();
    rolls++;
    going = latest !== comeOut && latest !== 7;
  }
  return { won: !crapsOut && latest === comeOut, rolls };
}
// ❓ ask!
export function inputNumberOfGames(): number {
  return Number(readLine("🎲 Feeling lucky? How many games? "));
}
// green for a win, red for a loss, all lined up
export function outputGameResult(gameNumber: number, result: GameResult): void {
  const word = result.won ? "win" : "lose";
  console.log(`  Game ${String(gameNumber).padStart(4)}  ${COLOURS[word]}${word.padEnd(4)}${COLOURS.off}, number of rolls ${String(result.rolls).padStart(3)}`);
}
// the big finish, in bold
export function outputGameStats(games: number, wins: number): void {
  console.log(`\n\x1b[1mOut of ${games} games,  won ${wins}  and lost ${games - wins}${COLOURS.off}\n`);
  console.log(`Win percentage is\t${(wins / games).toFixed(4)}\n`);
}
// showtime
export function main(): void {
  const score = { games: inputNumberOfGames(), wins: 0 };
  for (let round = 1; round <= score.games; round++) {
    const result = playGame();
    outputGameResult(round, result);
    if (result.won) score.wins++;
  }
  outputGameStats(score.games, score.wins);
}
