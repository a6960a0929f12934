// Plays many rounds, and whole games, of the student's model.
import { inSandbox } from "rollcall/testing";
import type { Code } from "./program.js";

/** What a model said at one moment. In a round, one die is selected first. */
export interface Moment {
  score: number;
  isInRound: boolean;
  canThrow: boolean;
  isOver: boolean | undefined;
  /** What throwDice then did to the score and to the throws taken. */
  scoreAfter: number;
  throwsAdded: number;
}

const { code, tools } = inSandbox<Code>();
tools.allowShortcuts();

/** Dice that cannot be steered still lose about 6 points a round. */
const MOST_ROUNDS = 80;

/** A line for each round: the faces before it, after its first throw and after its second, with "|" between. */
export function throwTwiceInEach(rounds: number): string {
  let game = new code.PokerDiceGame();
  const lines = tools.repeat(rounds, (round) => {
    // Five rounds can be paid for, whatever they win.
    if (round % 5 === 0 || game.getThrowsTaken() !== 0) game = new code.PokerDiceGame();
    const before = `${game.getDice()}`;
    game.throwDice();
    const first = `${game.getDice()}`;
    const isCleared = !game.isSelected(0);
    for (let index = 0; isCleared && index < 5; index++) game.toggle(index);
    game.throwDice();
    const second = `${game.getDice()}`;
    try {
      game.scoreHand();
    } catch {
      // Other checks report that. The next round starts in a new game.
    }
    return `${before}|${first}|${second}`;
  });
  return lines.join("\n");
}

/** Whether a die that is selected alone ever changes its face in this throw of a round. */
export function everChanges(index: number, throwNumber: number, rounds: number): boolean {
  for (let round = 0; round < rounds; round++) {
    const game = new code.PokerDiceGame();
    let face = 0;
    for (let taken = 0; taken < throwNumber; taken++) {
      face = game.getDice()[index];
      if (!game.isSelected(index)) game.toggle(index);
      game.throwDice();
    }
    if (game.getDice()[index] !== face) return true;
  }
  return false;
}

/** Plays the first rounds on the draws of `wins`, and the rest on those of `loss`. */
export function playUntilBroke(wins: number[][], loss: number[], asksIsOver: boolean): Moment[] {
  const game = new code.PokerDiceGame();
  const moments: Moment[] = [];
  function tryThrow(isInRound: boolean, draws: number[]): void {
    const [score, throws, canThrow] = [game.getScore(), game.getThrowsTaken(), !!game.canThrow()];
    const said = { score, isInRound, canThrow, isOver: asksIsOver ? !!game.isOver() : undefined };
    tools.queueDraws(draws);
    game.throwDice();
    moments.push({ ...said, scoreAfter: game.getScore(), throwsAdded: game.getThrowsTaken() - throws });
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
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
  return moments;
}
