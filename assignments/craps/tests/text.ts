// The three functions that read and print.
import { explain, fail, firstHint, printed, readResult, rule, show } from "rollcall/testing";
import { fractionIn, fractionLine, gameLine, linesOf, loadCraps, showsFraction, totalsLine } from "./program.js";
import type { Craps, GameResult } from "./program.js";

export const HOW_TO_ASK = 'Ask the user with readLine, from "rollcall/kit".';

export function expectReadsNumber(games: number): void {
  const craps = loadCraps();
  craps.type(String(games));
  explain({ Typed: games, Expected: `it returns the number ${games}` });
  let result: unknown;
  if (craps.endingOf(() => (result = craps.code.inputNumberOfGames())) === "end-of-input") {
    const hint = "Call readLine once, and keep its answer in a variable. Any whole number above 0 is a good answer.";
    fail({ Got: "it asked again", hint });
  }
  if (result === games) return;
  const hint = firstHint(
    !craps.events.some(({ kind }) => kind === "typed") && HOW_TO_ASK,
    typeof result === "string" && "readLine gives text. Turn it into a number with Number(…).",
    "Return Number(answer), where answer is what readLine gave you.",
  );
  // The right digits as text still play the right number of games.
  fail({ Got: `it returned ${show(result)}`, hint, severity: result === String(games) ? "design" : undefined });
}

export function expectGameLine(gameNumber: number, result: GameResult, craps = loadCraps()): void {
  const Expected = gameLine(gameNumber, result);
  explain({ Tried: `outputGameResult(${gameNumber}, ${show(result)})`, Expected });
  craps.clearOutput();
  // A copy, since `if (result.won = true)` would change what is expected.
  craps.code.outputGameResult(gameNumber, { ...result });
  if (hasLine(craps, Expected) && linesOf(craps.output).filter((line) => /^game \d/.test(line)).length === 1) {
    if (craps.output.includes("\n")) return;
    const hint = "End the line, as console.log does, or the next game will run into it.";
    fail({ Got: "the right words, but no line break after them", hint, severity: "minor" });
  }
  const hasOpposite = hasLine(craps, gameLine(gameNumber, { ...result, won: !result.won }));
  const hint = firstHint(
    hasOpposite && hasLine(craps, Expected) && "Print one line or the other: use else.",
    hasOpposite && 'Print "win" when result.won is true, and "lose" when it is false.',
    hasLine(craps, gameLine(gameNumber + 1, result)) && "Print gameNumber as it is. It is for main to count from 1.",
    wordingHint(craps),
  );
  const saysOutcome = readResult(craps.output.replace(/\d/g, ""))?.result === (result.won ? "win" : "lose");
  const isReworded = saysOutcome && !hasOpposite && hasNumbers(craps, [gameNumber, result.rolls]);
  const isReversed = hasOpposite && !hasLine(craps, Expected);
  rule("game-line", isReversed ? "central" : severityOf(craps, isReworded));
  fail({ Got: printed(craps.transcript), hint });
}

export function expectTotals(games: number, wins: number, craps = loadCraps()): void {
  printStats(craps, games, wins, totalsLine(games, wins));
  if (hasLine(craps, totalsLine(games, wins))) return;
  const hasWords = linesOf(craps.output).some((line) => /^out of \S+ games, won \S+ and lost \S+$/.test(line));
  const hint = hasWords ? "Check the three numbers. The games lost are games - wins." : wordingHint(craps);
  const isReworded = !hasWords && hasNumbers(craps, [games, wins, games - wins]);
  rule("totals", severityOf(craps, isReworded));
  fail({ Got: printed(craps.transcript), hint });
}

export function expectFraction(games: number, wins: number, craps = loadCraps()): void {
  printStats(craps, games, wins, fractionLine(games, wins));
  if (showsFraction(craps.output, wins / games)) return;
  const figure = fractionIn(craps.output);
  const isPercent = /\d ?%/.test(craps.output) || Math.abs(Number(figure) - (100 * wins) / games) < 1;
  const isRounded = Math.abs(Number(figure) - wins / games) <= 0.05 || figure === 0 || figure === 1;
  const hint = firstHint(
    isPercent && "In spite of its name, the figure is a fraction: 0.4, not 40 or 40%.",
    figure === undefined && wordingHint(craps),
    isRounded && "Keep at least two decimals. toFixed(4) gives four.",
    "Divide the games won by all the games: wins / games.",
  );
  const last = numbersIn(craps).at(-1)!;
  const isReworded = /percent|fraction|rat(e|io)|\d\.\d/i.test(craps.output) && Math.abs(last - wins / games) <= 0.05;
  rule("fraction", severityOf(craps, isReworded));
  fail({ Got: printed(craps.transcript), hint });
}

function printStats(craps: Craps, games: number, wins: number, Expected: string): void {
  explain({ Tried: `outputGameStats(${games}, ${wins})`, Expected });
  craps.clearOutput();
  craps.code.outputGameStats(games, wins);
}

/** A number may be grouped, as in 1,000. */
function ungroupedLines({ output }: Craps): string[] {
  return linesOf(output.replace(/(?<=\d),(?=\d{3}\b)/g, ""));
}

function hasLine(craps: Craps, line: string): boolean {
  return ungroupedLines(craps).includes(linesOf(line)[0]);
}

function numbersIn(craps: Craps): number[] {
  return ungroupedLines(craps).flatMap((line) => line.match(/\d+(\.\d+)?/g)?.map(Number) ?? []);
}

function hasNumbers(craps: Craps, numbers: number[]): boolean {
  return numbers.every((number) => numbersIn(craps).includes(number));
}

/** The right facts in other words are wrong only in looks. With nothing printed, a whole feature is gone. */
function severityOf({ output }: Craps, isReworded: boolean) {
  return isReworded ? "minor" : output.trim() === "" ? "central" : undefined;
}

function wordingHint({ output }: Craps): string {
  return firstHint(
    output.trim() === "" && "Print with console.log. A string that is only returned does not show.",
    output.includes("${") && "${…} is filled in only between backticks, not between quotes.",
    /\[object Object\]|\{ won/.test(output) && "Print the fields, result.won and result.rolls, not the whole object.",
    /\b(true|false)\b/.test(output) && 'Turn result.won into a word: "win" or "lose".',
    "Compare the two word by word: the words, the comma and the numbers must be the spec's.",
  );
}
