import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// dice
export function rollDie() { return Math.floor(Math.random() * 6) + 1 }
// it freezes sometimes, I think it is my laptop
export function playGame() {
  const target = rollDie() + rollDie()
  if (target === 7 || target === 11) return { won: true, rolls: 1 }
  if (target < 4 || target === 12) return { won: false, rolls: 1 }
  let now = 0, tries = 1
  while (now !== target || now !== 7) {
    now = rollDie() + rollDie()
    tries++
  }
  return { won: now === target, rolls: tries }
}
// question
export function inputNumberOfGames() { return Number(readLine("How many? ")) }
// answer
export function outputGameResult(gameNumber: number, result: GameResult) {
  console.log("Game " + gameNumber + (result.won ? " win" : " lose") + ", number of rolls " + result.rolls)
}
// ending
export function outputGameStats(games: number, wins: number) {
  console.log("Out of", games, "games, won", wins, "and lost", games - wins)
  console.log("Win percentage is", (wins / games).toFixed(2))
}
// main
export function main() {
  const all = inputNumberOfGames()
  let mine = 0
  for (let x = 1; x <= all; x++) { const y = playGame(); outputGameResult(x, y); if (y.won) mine++ }
  outputGameStats(all, mine)
}
