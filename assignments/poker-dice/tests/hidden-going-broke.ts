// Plays whole games, to see the model with few points left.
import { explain, fail, once, outcomeOf, show, voidCheck } from "rollcall/testing";
import { drawsFor } from "./dealing.js";
import { loadPoker } from "./poker-program.js";

/** What a model said at one moment. */
interface Moment {
  score: number;
  isInRound: boolean;
  /** In a round, one die is selected first. */
  canThrow: boolean;
  isOver: boolean | undefined;
  /** What throwDice then did to the score and to the throws taken. */
  scoreAfter: number;
  throwsAdded: number;
}

const [FULL_HOUSE, TWO_PAIRS, NOTHING] = [
  [2, 2, 3, 3, 3],
  [1, 1, 2, 2, 4],
  [1, 1, 3, 4, 5],
];
/** The hands that each game wins before it loses the rest. They leave exactly 10 and then 0, and exactly 9. */
const WINNINGS = [[], [FULL_HOUSE, FULL_HOUSE, TWO_PAIRS]];
/** Dice that cannot be steered still lose about 6 points a round. */
const MOST_ROUNDS = 80;

const moments = once(() => {
  explain({ Tried: "playing until the points ran out" });
  const poker = loadPoker();
  return WINNINGS.flatMap((hands) =>
    poker.inside(
      (code, tools, wins, loss, rounds, hasIsOver) => {
        const game = new code.PokerDiceGame();
        const seen: Moment[] = [];
        const tryThrow = (isInRound: boolean, draws: number[]): void => {
          const [score, throws] = [game.getScore(), game.getThrowsTaken()];
          const said = {
            score,
            isInRound,
            canThrow: !!game.canThrow(),
            isOver: hasIsOver ? !!game.isOver() : undefined,
          };
          tools.queueDraws(draws);
          game.throwDice();
          seen.push({ ...said, scoreAfter: game.getScore(), throwsAdded: game.getThrowsTaken() - throws });
        };
        for (let round = 0; round < rounds; round++) {
          const isLast = game.getScore() < 10;
          tryThrow(false, wins[round] ?? loss);
          if (isLast || game.getThrowsTaken() !== 1) break;
          if (game.getScore() < 10) {
            if (!game.isSelected(0)) game.toggle(0);
            tryThrow(true, loss);
          }
          game.scoreHand();
          if (game.getThrowsTaken() !== 0) break;
        }
        return seen;
      },
      hands.map(drawsFor),
      drawsFor(NOTHING),
      MOST_ROUNDS,
      hasWorkingIsOver(),
    ),
  );
});

/** An isOver that is still to be written must not cost the checks of canThrow. */
function hasWorkingIsOver(): boolean {
  return outcomeOf(() => new (loadPoker().code.PokerDiceGame)().isOver()).passed;
}

function momentsWhere(isWanted: (moment: Moment) => boolean): Moment[] {
  if (!moments().some(({ score }) => score < 10))
    voidCheck("Your game never ran low on points, so this could not be tried.");
  return moments().filter(isWanted);
}

function explainMoment({ score, isInRound }: Moment): void {
  explain({ Game: `${score} points, ${isInRound ? "after a first throw, with a die selected" : "between rounds"}` });
}

export function checkNeedsTenPoints(): void {
  for (const moment of momentsWhere(({ isInRound }) => !isInRound)) {
    const { score, canThrow, scoreAfter, throwsAdded } = moment;
    explainMoment(moment);
    if (canThrow !== score >= 10) {
      const hint =
        score === 10
          ? "Exactly 10 points still pay for a round. Use >=, not >."
          : "A round costs 10 points, so it needs at least 10.";
      fail({ Expected: `canThrow() gives ${!canThrow}`, Got: show(canThrow), hint, at: "PokerDiceGame.canThrow" });
    }
    if (score < 10 && (scoreAfter !== score || throwsAdded !== 0)) {
      const Got = `the score is now ${scoreAfter}, and the throws taken are ${throwsAdded}`;
      const hint = "Begin throwDice by returning when canThrow() is false.";
      fail({ Expected: "throwDice() changes nothing", Got, hint, at: "PokerDiceGame.throwDice" });
    }
  }
}

export function checkLastRoundIsFinished(): void {
  for (const moment of momentsWhere(({ isInRound }) => isInRound)) {
    explainMoment(moment);
    const hint = "The round is already paid for. Only its first throw needs 10 points.";
    if (!moment.canThrow) fail({ Expected: "canThrow() gives true", Got: "false", hint, at: "PokerDiceGame.canThrow" });
    if (moment.throwsAdded === 1) continue;
    fail({ Expected: "throwDice() makes the second throw", Got: "it did not", hint, at: "PokerDiceGame.throwDice" });
  }
}

export function checkIsOver(): void {
  explain({ Calls: "new PokerDiceGame(), isOver()" });
  new (loadPoker().code.PokerDiceGame)().isOver();
  for (const moment of momentsWhere(() => true)) {
    const { score, isInRound, isOver } = moment;
    if (isOver === (!isInRound && score < 10)) continue;
    explainMoment(moment);
    const hint = isInRound
      ? "The hand on the table may still win, so the game can be over only between rounds."
      : "The game is over when the next round cannot be paid for: with 9 points or fewer, but not with 10.";
    fail({ Expected: `isOver() gives ${!isOver}`, Got: show(isOver), hint, at: "PokerDiceGame.isOver" });
  }
}
