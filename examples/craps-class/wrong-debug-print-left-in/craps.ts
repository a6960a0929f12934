import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// works
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }
// old version, keep just in case
function rollOld(): number { return Math.random() * 12; }
// FINALLY works
export function playGame(): GameResult {
  const pt = rollDie() + rollDie();
  console.log("HERE", pt);
  if (pt === 7 || pt === 11 || pt === 2 || pt === 3 || pt === 12) return { won: pt === 7 || pt === 11, rolls: 1 };
  let num = 1;
  while (true) {
    // console.log("HERE 2");
    const nxt = rollDie() + rollDie();
    num++;
    if (nxt === 7 || nxt === pt) return { won: nxt !== 7, rolls: num };
  }
}
// works
export function inputNumberOfGames(): number { return Number(readLine("Enter games ")); }
// works
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log("Game " + gameNumber + (result.won ? " win," : " lose,") + " number of rolls " + result.rolls);
}
// works I think
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of", games, "games, won", wins, "and lost", games - wins);
  console.log("Win percentage is", (wins / games).toFixed(4));
}
// do not touch
export function main(): void {
  const lim = inputNumberOfGames();
  let cnt = 0;
  for (let j = 1; j <= lim; j++) { const out = playGame(); cnt += out.won ? 1 : 0; outputGameResult(j, out); }
  outputGameStats(lim, cnt);
}
