import * as kit from "rollcall/kit";
import type { GameResult } from "./rules.js";

/** The only input. */
export function inputNumberOfGames(): number {
  return Number(kit.readLine("Number of games: "));
}

/** A line per game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  const verdict = result.won ? "win" : "lose";
  console.log(`Game ${gameNumber} ${verdict}, number of rolls ${result.rolls}`);
}

/** The summary. */
export function outputGameStats(games: number, wins: number): void {
  const share = wins / games;
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${share.toFixed(4)}`);
}
