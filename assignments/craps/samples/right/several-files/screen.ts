import { readLine } from "rollcall/kit";
import type { GameResult } from "./game.js";

/** Greets the player. */
export function outputWelcome(): void {
  console.log("Welcome to craps!");
}

/** Asks how many games. */
export function inputNumberOfGames(): number {
  console.log("How many games shall I play?");
  return Number(readLine().trim());
}

/** One game's line. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  if (result.won) {
    console.log("Game " + gameNumber + " win, number of rolls " + result.rolls);
  } else {
    console.log("Game " + gameNumber + " lose, number of rolls " + result.rolls);
  }
}

/** The closing lines. */
export function outputGameStats(games: number, wins: number): void {
  console.log("----------");
  console.log("Out of " + games + " games, won " + wins + " and lost " + (games - wins));
  console.log("Win percentage is " + Math.round((wins / games) * 1000) / 1000);
}
