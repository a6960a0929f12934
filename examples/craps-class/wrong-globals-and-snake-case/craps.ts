import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
let roll_count = 0;
let total_wins = 0;

export function rollDie(): number { return Math.floor(Math.random() * 6) + 1; }

function roll_two() {
  roll_count++;
  return rollDie() + rollDie();
}

export function playGame(): GameResult {
  roll_count = 0;
  const the_point = roll_two();
  if (the_point == 7 || the_point == 11) return { won: true, rolls: roll_count };
  if (the_point == 2 || the_point == 3 || the_point == 12) return { won: false, rolls: roll_count };
  let r = roll_two();
  while (r != 7 && r != the_point) r = roll_two();
  return { won: r != 7, rolls: roll_count };
}

export function inputNumberOfGames(): number { return Number(readLine("num_games: ")); }

export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log("Game " + gameNumber + " " + (result.won ? "win" : "lose") + ", number of rolls " + result.rolls);
}

export function outputGameStats(games: number, wins: number): void {
  console.log("Out of " + games + " games, won " + wins + " and lost " + (games - wins));
  console.log("Win percentage is " + (wins / games).toFixed(4));
}

export function main(): void {
  const num_games = inputNumberOfGames();
  for (let i = 1; i <= num_games; i++) {
    const r = playGame();
    if (r.won) total_wins++;
    outputGameResult(i, r);
  }
  outputGameStats(num_games, total_wins);
}
