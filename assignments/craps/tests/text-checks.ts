// The three functions that read and print.
import { explain, fail, show } from "rollcall/testing";
import { gameLine, linesOf, loadCraps, printed, totalsLine, type Craps, type GameResult } from "./craps-program.js";

const TOLERANCE = 0.005 + 1e-9;
const PRINT_HINT = "Print with console.log. A string that is only returned does not show.";
const WORDING_HINT = "Compare the two word by word: the words, the comma and the numbers must be the spec's.";

export function checkReadsNumber(games: number): void {
  const craps = loadCraps();
  craps.type(String(games));
  explain({ Typed: games, Expected: `it returns the number ${games}` });
  let result: unknown;
  if (craps.endingOf(() => (result = craps.code.inputNumberOfGames())) === "end-of-input") {
    fail({
      Got: "it asked again",
      hint: "Call readLine once, and keep its answer in a variable. Any whole number above 0 is a good answer.",
    });
  }
  if (result === games) return;
  const hasRead = craps.events.some(({ kind }) => kind === "typed");
  const hint = !hasRead
    ? 'Ask the user with readLine, from "rollcall/kit".'
    : typeof result === "string"
      ? "readLine gives text. Turn it into a number with Number(…)."
      : "Return Number(answer), where answer is what readLine gave you.";
  fail({ Got: `it returned ${show(result)}`, hint });
}

export function checkPrompts(): void {
  const craps = loadCraps();
  explain({ Tried: "inputNumberOfGames()", Expected: "a question on the screen, and then a wait for the answer" });
  if (craps.endingOf(() => craps.code.inputNumberOfGames()) !== "end-of-input") {
    fail({ Got: "it never waited for an answer", hint: 'Ask the user with readLine, from "rollcall/kit".' });
  }
  if (craps.output.trim() === "") {
    fail({
      Got: "it waited, with nothing on the screen",
      hint: 'Give readLine the question: readLine("Enter the number of games to play -> ").',
    });
  }
}

export function checkGameLine(gameNumber: number, result: GameResult, craps = loadCraps()): void {
  craps.clearOutput();
  const expected = gameLine(gameNumber, result);
  explain({ Tried: `outputGameResult(${gameNumber}, ${show(result)})`, Expected: expected });
  craps.code.outputGameResult(gameNumber, result);
  if (has(craps, expected) && linesOf(craps.output).filter((line) => /^game \d/.test(line)).length === 1) {
    if (craps.output.includes("\n")) return;
    fail({
      Got: "the right words, but no line break after them",
      hint: "End the line, as console.log does, or the next game will run into it.",
    });
  }
  const hint = has(craps, gameLine(gameNumber, { ...result, won: !result.won }))
    ? has(craps, expected)
      ? "Print one line or the other: use else."
      : 'Print "win" when result.won is true, and "lose" when it is false.'
    : has(craps, gameLine(gameNumber + 1, result))
      ? "Print gameNumber as it is. It is for main to count from 1."
      : wordingHint(craps);
  fail({ Got: printed(craps), hint });
}

export function checkTotals(games: number, wins: number, craps = loadCraps()): void {
  craps.clearOutput();
  explain({ Tried: `outputGameStats(${games}, ${wins})`, Expected: totalsLine(games, wins) });
  craps.code.outputGameStats(games, wins);
  if (has(craps, totalsLine(games, wins))) return;
  const hasWords = linesOf(craps.output).some((line) => /^out of \S+ games, won \S+ and lost \S+$/.test(line));
  fail({
    Got: printed(craps),
    hint: hasWords ? "Check the three numbers. The games lost are games - wins." : wordingHint(craps),
  });
}

export function checkFraction(games: number, wins: number, craps = loadCraps()): void {
  craps.clearOutput();
  explain({ Tried: `outputGameStats(${games}, ${wins})`, Expected: `Win percentage is ${(wins / games).toFixed(4)}` });
  craps.code.outputGameStats(games, wins);
  const figure = fractionIn(craps.output);
  if (isNear(figure, wins / games)) return;
  const hints: [boolean, string][] = [
    [
      /\d ?%/.test(craps.output) || Math.abs(Number(figure) - (100 * wins) / games) < 1,
      "In spite of its name, the figure is a fraction: 0.4, not 40 or 40%.",
    ],
    [figure === undefined, wordingHint(craps)],
    [
      Math.abs(Number(figure) - wins / games) <= 0.05 || figure === 0 || figure === 1,
      "Keep at least two decimals. toFixed(4) gives four.",
    ],
  ];
  fail({
    Got: printed(craps),
    hint: hints.find(([fits]) => fits)?.[1] ?? "Divide the games won by all the games: wins / games.",
  });
}

export function fractionIn(output: string): number | undefined {
  const figure = linesOf(output)
    .findLast((line) => line.startsWith("win percentage is "))
    ?.slice("win percentage is ".length);
  return figure === undefined ? undefined : Number(figure);
}

export function isNear(figure: number | undefined, fraction: number): boolean {
  return figure !== undefined && Math.abs(figure - fraction) <= TOLERANCE;
}

/** A number may be grouped, as in 1,000. */
function has(craps: Craps, line: string): boolean {
  return linesOf(craps.output.replace(/(?<=\d),(?=\d{3}\b)/g, "")).includes(linesOf(line)[0]);
}

function wordingHint({ output }: Craps): string {
  if (output.trim() === "") return PRINT_HINT;
  if (output.includes("${")) return "${…} is filled in only between backticks, not between quotes.";
  if (/\[object Object\]|\{ won/.test(output))
    return "Print the fields, result.won and result.rolls, not the whole object.";
  if (/\b(true|false)\b/.test(output)) return 'Turn result.won into a word: "win" or "lose".';
  return WORDING_HINT;
}
