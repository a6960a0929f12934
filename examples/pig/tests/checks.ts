// What both suites use. Students get this file with the public suite, so it holds no solution.
import { explain, fail, load, plainLines, show } from "rollcall/testing";
import type * as Code from "../starter/pig.js";

type Turn = "computerTurn" | "playerTurn";

/** The output must hold these lines. Capitals, spacing, closing punctuation and extra lines do not matter. */
function checkLines(output: string, lines: string[], hint: string, at: string) {
  const expected = lines.join("\n");
  if (plainLines(expected).every((line) => plainLines(output).includes(line))) return;
  fail({ Expected: expected, Got: output || "nothing", hint, at });
}

/** Plays one turn with a stand-in for rollDie, so that a wrong die costs the turn nothing. */
function playTurn(turn: Turn, rolls: number[], answers: string[]) {
  const program = load<typeof Code>();
  let rolled = 0;
  let asked = 0;
  // Past the end of the script, a 1 or a "hold" stops a turn that goes on too long.
  program.swap("rollDie", () => rolls[rolled++] ?? 1);
  program.onInput(() => answers[asked++] ?? "hold");
  explain({ Dice: rolls.join(", "), ...(answers.length > 0 && { Typed: answers.join(", ") }) });

  const points = program.code[turn]();
  if (rolled === 0) fail({ Got: "no call of rollDie", hint: "Call rollDie for every roll.", at: turn });
  return { points, rolled, asked, output: program.output };
}

/** The turn must use just these rolls and answers, and return these points. `rule` is the hint if it does not. */
export function checkTurn(turn: Turn, script: { rolls: number[]; answers?: string[]; points: number; rule: string }) {
  const { rolls, answers = [], points, rule } = script;
  const got = playTurn(turn, rolls, answers);
  const compare = (what: string, expected: number, actual: number) => {
    if (actual !== expected) fail({ [what]: `expected ${expected}, got ${show(actual)}`, hint: rule, at: turn });
  };
  compare("Rolls made", rolls.length, got.rolled);
  compare("Questions", answers.length, got.asked);
  compare("Returned", points, got.points);
}

/** The turn must print each roll that it made. Whether it made the right number is for checkTurn to judge. */
export function checkRollsShown(turn: Turn, words: string, rolls: number[], answers: string[] = []) {
  const { rolled, output } = playTurn(turn, rolls, answers);
  const expected = rolls.slice(0, rolled).map((roll) => `${words} ${roll}`);
  checkLines(output, expected, "Print every roll, even a 1.", turn);
}

/** Plays a game with stand-ins for both turns. `turns` holds their points: yours, the computer's, yours, and so on. */
function playGame(goal: number, turns: number[]) {
  const program = load<typeof Code>();
  const played: string[] = [];
  // Past the end of the script, a huge turn stops a game that goes on too long.
  const standInFor = (who: string) => () => turns[played.push(who) - 1] ?? 1000;
  program.swap("playerTurn", standInFor("you"));
  program.swap("computerTurn", standInFor("computer"));
  program.type(String(goal));
  explain({ Goal: goal, "Points of each turn": turns.join(", ") });

  program.run();
  return { played, output: program.output };
}

/** The game must take just these turns, yours first. `rule` is the hint if it does not. */
export function checkTurnsTaken(goal: number, turns: number[], rule: string) {
  const expected = turns.map((_, index) => (index % 2 === 0 ? "you" : "computer")).join(", ");
  const got = playGame(goal, turns).played.join(", ");
  if (got !== expected) fail({ Expected: `turns for ${expected}`, Got: got || "no turn", hint: rule, at: "main" });
}

/** The game must print these scores. */
export function checkScores(goal: number, turns: number[], lines: string[]) {
  const hint = "Add each turn's points to that side's score, and print both scores after every round.";
  checkLines(playGame(goal, turns).output, lines, hint, "main");
}

/** The game must name this winner, and no other. */
export function checkWinner(goal: number, turns: number[], line: "You win!" | "Computer wins!") {
  const { output } = playGame(goal, turns);
  checkLines(output, [line], "The side whose score is the goal or more wins.", "main");
  if (plainLines(output).filter((shown) => shown === "you win" || shown === "computer wins").length > 1) {
    fail({ Expected: line, Got: output, hint: "Name one winner, once, after the last round.", at: "main" });
  }
}
