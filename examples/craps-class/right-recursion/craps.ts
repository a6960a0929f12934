import { readLine } from "rollcall/kit";
export type GameResult = Readonly<{ won: boolean; rolls: number }>;

// rollDie : -> 1..6
export function rollDie(): number { return 6 - Math.floor(Math.random() * 6); }

// chase : rolls until the point or a seven
function chase(point: number, rolls: number): GameResult {
  const sum = rollDie() + rollDie();
  return sum === point ? { won: true, rolls }
       : sum === 7     ? { won: false, rolls }
       :                 chase(point, rolls + 1);
}

// playGame : the base cases, then chase
export function playGame(): GameResult {
  const sum = rollDie() + rollDie();
  return sum === 7 || sum === 11 ? { won: true, rolls: 1 }
       : sum <= 3 || sum === 12  ? { won: false, rolls: 1 }
       :                           chase(sum, 2);
}

// inputNumberOfGames : asks until it makes sense
export function inputNumberOfGames(): number {
  const n = Number(readLine("how many? "));
  return n > 0 ? n : inputNumberOfGames();
}

// outputGameResult : side effect only
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log(`game ${gameNumber} ${result.won ? "win" : "lose"}, number of rolls ${result.rolls}`);
}

// outputGameStats : side effect only
export function outputGameStats(games: number, wins: number): void {
  console.log(`out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`win percentage is ${(wins / games).toPrecision(3)}`);
}

// winsIn : plays games low..high, in halves so that the stack stays short
function winsIn(low: number, high: number): number {
  if (low < high) {
    const mid = Math.floor((low + high) / 2);
    return winsIn(low, mid) + winsIn(mid + 1, high);
  }
  const result = playGame();
  outputGameResult(low, result);
  return Number(result.won);
}

// main : look, no loops
export function main(): void {
  const n = inputNumberOfGames();
  outputGameStats(n, winsIn(1, n));
}
