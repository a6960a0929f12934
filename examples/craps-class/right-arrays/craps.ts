import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
const FACES = [1, 2, 3, 4, 5, 6];
const POINTS = new Set([4, 5, 6, 8, 9, 10]);

/** Picks from the list of faces. */
export function rollDie(): number {
  return FACES[Math.floor(Math.random() * FACES.length)];
}
/** Keeps a history of sums, and reads the result off it. */
export function playGame(): GameResult {
  const history = [rollDie() + rollDie()];
  if (!POINTS.has(history[0])) return { won: [7, 11].includes(history[0]), rolls: history.length };
  do history.push([rollDie(), rollDie()].reduce((a, b) => a + b));
  while (![7, history[0]].includes(history[history.length - 1]));
  return { won: history.at(-1) === history[0], rolls: history.length };
}
/** The length of the list of games. */
export function inputNumberOfGames(): number {
  return parseFloat(readLine("Size of the sample: "));
}
/** Joins up the words. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log(["Game", gameNumber, ["lose,", "win,"][Number(result.won)], "number of rolls", result.rolls].join(" "));
}
/** Prints a list of two lines. */
export function outputGameStats(games: number, wins: number): void {
  [`Out of ${games} games, won ${wins} and lost ${games - wins}`, `Win percentage is ${(wins / games).toFixed(6)}`].forEach((line) => console.log(line));
}
/** Plays everything first, and prints afterwards. */
export function main(): void {
  const results = Array.from({ length: inputNumberOfGames() }, playGame);
  results.forEach((result, index) => outputGameResult(index + 1, result));
  outputGameStats(results.length, results.filter((result) => result.won).length);
}
