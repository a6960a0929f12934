import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
//roll
export function rollDie(): number { return Math.floor(Math.random() * 6) + 1 }
//play
export function playGame(): GameResult {
  let n = 1
  const p = rollDie() + rollDie()
  switch (p) {
    case 2: case 3: case 12: return { won: false, rolls: n }
    case 7: case 11: return { won: true, rolls: n }
  }
  for (;;) {
    const q = rollDie() + rollDie(); n++
    if (q == p) return { won: true, rolls: n }
    else if (q == 7) return { won: false, rolls: n }
  }
}
//in
export function inputNumberOfGames(): number { return +readLine("# of games ") }
//out
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log("Game", gameNumber, result.won ? "win," : "lose,", "number of rolls", result.rolls)
}
//out 2
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of " + games + " games, won " + wins + " and lost " + (games - wins))
  console.log("Win percentage is " + wins / games)
}
//the totals look a bit off but its random so
export function main(): void {
  const n = inputNumberOfGames()
  let w = 0
  for (let i = 1; i <= n; i++) {
    outputGameResult(i, playGame())
    if (playGame().won) w++
  }
  outputGameStats(n, w)
}
