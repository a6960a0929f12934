import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
/** Throw a cube. */
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
/** Make one party of craps. */
export function playGame(): GameResult {
  let before = rollDie() + rollDie();
  if (before === 7 || before === 11) return { won: true, rolls: 1 };
  if (before === 2 || before === 3 || before === 12) return { won: false, rolls: 1 };
  for (let launches = 2; ; launches++) {
    const actual = rollDie() + rollDie();
    if (actual === before) return { won: true, rolls: launches };
    if (actual === 7) return { won: false, rolls: launches };
    before = actual; // other sum becomes the point
  }
}
/** Demand the number of parties. */
export function inputNumberOfGames(): number { return Number(readLine("How much games? ")); }
/** Write one party. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  const { won, rolls } = result;
  console.log(`Game ${gameNumber} ${won ? "win" : "lose"}, number of rolls ${rolls}`);
}
/** Write the statistic. */
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${(wins / games).toFixed(3)}`);
}
/** Principal function. */
export function main(): void {
  const parties = inputNumberOfGames();
  let gained = 0;
  for (let p = 1; p <= parties; p++) {
    const party = playGame();
    outputGameResult(p, party);
    gained += party.won ? 1 : 0;
  }
  outputGameStats(parties, gained);
}
