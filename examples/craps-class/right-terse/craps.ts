import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// d6
export const rollDie = (): number => 1 + Math.floor(6 * Math.random());
// 2d6
const two = () => rollDie() + rollDie();
// one game
export function playGame(): GameResult {
  const p = two();
  if ([2, 3, 7, 11, 12].includes(p)) return { won: p === 7 || p === 11, rolls: 1 };
  for (let n = 2; ; n++) { const s = two(); if (s === p || s === 7) return { won: s === p, rolls: n }; }
}
// ask
export const inputNumberOfGames = (): number => +readLine("n? ");
// one line
export const outputGameResult = (gameNumber: number, result: GameResult): void => console.log("Game", gameNumber, result.won ? "win," : "lose,", "number of rolls", result.rolls);
// totals
export const outputGameStats = (games: number, wins: number): void => console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}\nWin percentage is ${wins / games}`);
// go
export function main(): void {
  const n = inputNumberOfGames();
  let w = 0;
  for (let i = 0; i < n; ) { const r = playGame(); w += +r.won; outputGameResult(++i, r); }
  outputGameStats(n, w);
}
