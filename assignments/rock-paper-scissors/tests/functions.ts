// randomMove, judge and play, each called by itself.
import {
  codeHas,
  explain,
  fail,
  fairnessOf,
  firstHint,
  once,
  passes,
  rule,
  show,
  type Fairness,
} from "rollcall/testing";
import {
  GAMES,
  judgeAnswers,
  loadGame,
  loadWithWorkingJudge,
  MOVES,
  outcomeFor,
  OUTCOMES,
  standInsOf,
} from "./program.js";
import { steerComputer, type Move, type Outcome } from "./program.js";

export const PLAY = "RockPaperScissors.play";
export const HOW_TO_PICK = "Math.floor(Math.random() * 3) gives 0, 1 or 2, each equally likely.";

export function pickHint({ unexpected, absent, counts, trials }: Fairness<Move>): string {
  const isOneDouble = [...counts.values()].some((count) => Math.abs(count / trials - 0.5) < 0.03);
  return firstHint(
    unexpected.includes(undefined) && `An array counts from 0, and every path needs a return. ${HOW_TO_PICK}`,
    unexpected.length > 0 && 'Return one of the words "rock", "paper" and "scissors", spelled just so.',
    absent.length === 2 && `It never changes. Call Math.random() inside randomMove. ${HOW_TO_PICK}`,
    absent.length === 1 && `It never picks ${absent[0]}. ${HOW_TO_PICK}`,
    isOneDouble &&
      codeHas(/Math\.round/) &&
      `With Math.round, one move has twice the chance of the others. ${HOW_TO_PICK}`,
    `Call Math.random() once, keep the result in a variable, and test that. ${HOW_TO_PICK}`,
  );
}

export function showCounts<Value>({ counts, unexpected }: Fairness<Value>, values: Value[]): string {
  return [...values, ...unexpected.slice(0, 3)].map((value) => `${show(value)}: ${counts.get(value) ?? 0}`).join(",  ");
}

export function expectJudgeKnows(outcome: Outcome): void {
  const { code } = loadGame();
  for (const [player, computer] of GAMES.filter((row) => row[2] === outcome)) {
    explain({ Tried: `judge(${show(player)}, ${show(computer)})`, Expected: show(outcome) });
    const got = code.judge(player, computer);
    if (got === outcome) continue;
    rule("judge", judgeSeverity());
    if (!OUTCOMES.includes(got)) fail({ Got: show(got), hint: 'Return "win", "lose" or "tie", on every path.' });
    const hint = GAMES.every((row) => code.judge(row[1], row[0]) === row[2])
      ? "Every answer is the wrong way round. The outcome is from the player's side, and their move comes first."
      : "Rock beats scissors, scissors beat paper, paper beats rock, and the same move is a tie.";
    // The failure points at the return of the last call.
    code.judge(player, computer);
    fail({ Got: show(got), hint });
  }
}

function judgeSeverity() {
  const answers = judgeAnswers();
  if (new Set(answers).size === 1) return "unplayable";
  return GAMES.filter((game, index) => answers[index] !== game[2]).length > 3 ? "central" : "wrong";
}

export function expectPlayJudgesThePick(): void {
  MOVES.forEach(playUsesRandomMove() ? expectPlayAgainst : expectEvenOutcomesFor);
}

export const isPlayRight = once(() => passes(expectPlayJudgesThePick));

function playUsesRandomMove(): boolean {
  const game = loadWithWorkingJudge();
  game.swap("randomMove", () => "rock");
  const calls = game.spy("randomMove");
  explain({ Tried: 'new RockPaperScissors().play("rock")' });
  new game.code.RockPaperScissors().play("rock");
  return calls.length > 0;
}

function expectPlayAgainst(computer: Move): void {
  const { code } = steerComputer(loadWithWorkingJudge(), [computer]);
  for (const player of MOVES) {
    const expected = outcomeFor(player, computer);
    explain({ Tried: `play(${show(player)}), with randomMove() giving ${show(computer)}`, Expected: show(expected) });
    const got = new code.RockPaperScissors().play(player);
    if (got === expected) continue;
    const hint =
      got === outcomeFor(computer, player)
        ? "That is the computer's outcome. Hand judge the player's move first."
        : "play must return what judge says about the player's move and the computer's.";
    fail({ Got: show(got), hint, at: PLAY });
  }
}

/** A play that does not use randomMove cannot be told what to pick, so it is judged by what comes of many games. */
function expectEvenOutcomesFor(move: Move): void {
  const game = loadWithWorkingJudge(move);
  standInsOf(game).silence();
  const fairness = fairnessOf(game, OUTCOMES, (code, _tools, move) => new code.RockPaperScissors().play(move), move);
  if (fairness.isFair) return;
  fail({
    Tried: `play(${show(move)}), ${fairness.trials} times`,
    Expected: `each outcome about ${Math.round(fairness.trials / 3)} times`,
    Got: showCounts(fairness, OUTCOMES),
    hint: "Let the computer pick with randomMove, inside play, and return what judge says.",
    at: PLAY,
  });
}
