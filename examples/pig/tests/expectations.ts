// What both suites expect of a turn, and of a game.
import { fail, plainLines, show } from "rollcall/testing";
import { playGame, playTurn, type Turn } from "./program.js";

/** The output must hold these lines. Capitals, spacing, closing punctuation and extra lines do not matter. */
function expectLines(output: string, lines: string[], hint: string, at: string) {
  const expected = lines.join("\n");
  if (plainLines(expected).every((line) => plainLines(output).includes(line))) return;
  fail({ Expected: expected, Got: output || "nothing", hint, at });
}

/** The turn must use just these rolls and answers, and return these points. */
export function expectTurn(turn: Turn, script: { rolls: number[]; answers?: string[]; points: number; hint: string }) {
  const { rolls, answers = [], points, hint } = script;
  const got = playTurn(turn, rolls, answers);
  const compare = (what: string, expected: number, actual: number) => {
    if (actual !== expected) fail({ [what]: `expected ${expected}, got ${show(actual)}`, hint, at: turn });
  };
  compare("Rolls made", rolls.length, got.rolled);
  compare("Questions", answers.length, got.asked);
  compare("Returned", points, got.points);
}

/** The turn must print each roll that it made. Whether it made the right number is for expectTurn to judge. */
export function expectRollsShown(turn: Turn, words: string, rolls: number[], answers: string[] = []) {
  const { rolled, output } = playTurn(turn, rolls, answers);
  const expected = rolls.slice(0, rolled).map((roll) => `${words} ${roll}`);
  expectLines(output, expected, "Print every roll, even a 1.", turn);
}

/** The game must take just these turns, yours first. */
export function expectTurnsTaken(goal: number, turns: number[], hint: string) {
  const expected = turns.map((_, index) => (index % 2 === 0 ? "you" : "computer")).join(", ");
  const got = playGame(goal, turns).played.join(", ");
  if (got !== expected) fail({ Expected: `turns for ${expected}`, Got: got || "no turn", hint, at: "main" });
}

/** The game must print these scores. */
export function expectScores(goal: number, turns: number[], lines: string[]) {
  const hint = "Add each turn's points to that side's score, and print both scores after every round.";
  expectLines(playGame(goal, turns).output, lines, hint, "main");
}

/** The game must name this winner, and no other. */
export function expectWinner(goal: number, turns: number[], line: "You win!" | "Computer wins!") {
  const { output } = playGame(goal, turns);
  expectLines(output, [line], "The side whose score is the goal or more wins.", "main");
  if (plainLines(output).filter((shown) => shown === "you win" || shown === "computer wins").length > 1) {
    fail({ Expected: line, Got: output, hint: "Name one winner, once, after the last round.", at: "main" });
  }
}
