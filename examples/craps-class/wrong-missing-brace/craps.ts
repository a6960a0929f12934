import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// die
export function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}
// it says there is an error on the last line but the last line is fine??
export function playGame(): GameResult {
  const one = rollDie() + rollDie();
  if (one === 7 || one === 11) {
    return { won: true, rolls: 1 };
  }
  if (one === 2 || one === 3 || one === 12) {
    return { won: false, rolls: 1 };
  for (let i = 2; ; i++) {
    const two = rollDie() + rollDie();
    if (two === one || two === 7) return { won: two === one, rolls: i };
  }
}
// ask
export function inputNumberOfGames(): number {
  return Number(readLine("Games "));
}
// start
export function main(): void {
  console.log(inputNumberOfGames(), playGame());
}
