import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
/** one dice */
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
/** two dice is twice one dice */
function rollDice(): number { return rollDie() * 2; }
/** i win a lot */
export function playGame(): GameResult {
  const mine = rollDice();
  if (mine === 7 || mine === 11) return { won: true, rolls: 1 };
  else if (mine === 2 || mine === 3 || mine === 12) return { won: false, rolls: 1 };
  let goes = 1, other = -1;
  while (other !== mine && other !== 7) { other = rollDice(); goes++; }
  return { won: other === mine, rolls: goes };
}
/** get number */
export function inputNumberOfGames(): number { return Number(readLine("how many goes ")); }
/** say game */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  if (result.won) console.log(`Game ${gameNumber} win, number of rolls ${result.rolls}`);
  if (!result.won) console.log(`Game ${gameNumber} lose, number of rolls ${result.rolls}`);
}
/** say end */
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${(wins / games).toFixed(2)}`);
}
/** do it */
export function main(): void {
  const amount = inputNumberOfGames();
  let tally = 0;
  for (let go = 1; go <= amount; go++) { const it = playGame(); outputGameResult(go, it); if (it.won) tally++; }
  outputGameStats(amount, tally);
}
