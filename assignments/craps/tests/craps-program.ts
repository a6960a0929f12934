import { load, plainLines, type Program } from "rollcall/testing";
import type * as Starter from "../starter/craps.js";

export type Craps = Program<typeof Starter>;
export type GameResult = Starter.GameResult;

export function loadCraps(seed?: string | number): Craps {
  return load<typeof Starter>({ seed });
}

export function gameLine(gameNumber: number, { won, rolls }: GameResult): string {
  return `Game ${gameNumber} ${won ? "win" : "lose"}, number of rolls ${rolls}`;
}

export function totalsLine(games: number, wins: number): string {
  return `Out of ${games} games, won ${wins} and lost ${games - wins}`;
}

/** The printed lines, ready to compare. `console.log(a, ",")` leaves a space before the comma, which is let pass. */
export function linesOf(text: string): string[] {
  return plainLines(text).map((line) => line.replace(/ ?, ?/g, ", "));
}

export function printed({ transcript }: { transcript: string }): string {
  return transcript.trim() === "" ? "nothing was printed" : transcript;
}
