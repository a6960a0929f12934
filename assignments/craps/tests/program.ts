// The student's program, and the lines that the spec gives it to print.
import { load, plainLines, type Program } from "rollcall/testing";
import type * as Starter from "../starter/craps.js";
import type * as StandIns from "./stand-ins.sandbox.js";

export type Craps = Program<typeof Starter>;
export type GameResult = Starter.GameResult;

export const loadCraps = (seed?: string | number): Craps => load({ seed });
export const standInsOf = (craps: Craps) => craps.use<typeof StandIns>("./stand-ins.sandbox.js");

export function gameLine(gameNumber: number, { won, rolls }: GameResult): string {
  return `Game ${gameNumber} ${won ? "win" : "lose"}, number of rolls ${rolls}`;
}

export function totalsLine(games: number, wins: number): string {
  return `Out of ${games} games, won ${wins} and lost ${games - wins}`;
}

export function fractionLine(games: number, wins: number): string {
  return `Win percentage is ${(wins / games).toFixed(4)}`;
}

/** The printed lines, ready to compare. `console.log(a, ",")` leaves a space before the comma, which is let pass. */
export function linesOf(text: string): string[] {
  return plainLines(text).map((line) => line.replace(/ ?, ?/g, ", "));
}

/** The figure on the last "Win percentage" line. */
export function fractionIn(output: string): number | undefined {
  const words = "win percentage is ";
  const line = linesOf(output).findLast((line) => line.startsWith(words));
  return line === undefined ? undefined : Number(line.slice(words.length));
}

/** Whether the output gives this fraction, to two decimals or more. */
export function showsFraction(output: string, fraction: number): boolean {
  return Math.abs(Number(fractionIn(output)) - fraction) <= 0.005 + 1e-9;
}
