// Gets the student's own dice to show a chosen hand, whatever formula rolls them.
import { inSandbox } from "rollcall/testing";
import type { Code, Game } from "./program.js";

/** A hand that was scored in a new game, and what came of it. */
export interface Scored {
  dice: number[];
  before: number;
  after: number;
  throwsAfter: number;
}

const { code, tools } = inSandbox<Code>();
tools.allowShortcuts();

/** A value of Math.random for each face: when every draw is that value, all five dice show that face. */
export function learnDraws(): Map<number, number> {
  const found = new Map<number, number>();
  tools.repeat(100, (index) => {
    if (found.size >= 6) return;
    // Steps of the golden ratio spread over every range, and over every remainder too.
    const draw = (0.1 + index * 0.6180339887498949) % 1;
    const game = new code.PokerDiceGame();
    tools.queueDraws(Array(20).fill(draw));
    game.throwDice();
    const dice = game.getDice();
    if (tools.queuedDrawsLeft() > 0 && dice.every((face) => face === dice[0])) found.set(dice[0], draw);
  });
  return found;
}

/** Deals each hand, such as "42442", as a new game's first throw, and scores it. */
export function dealAndScore(hands: string[], drawOfEachFace: number[]): Scored[] {
  return tools.repeat(hands.length, (index) => {
    const game = new code.PokerDiceGame();
    const draws = [...hands[index]].map((face) => drawOfEachFace[Number(face) - 1]);
    tools.queueDraws(draws.concat(draws));
    game.throwDice();
    return score(game, [...game.getDice()]);
  });
}

/** For dice that cannot be steered: plays for the hand as a person would, in up to 500 games. */
export function playFor(hand: number[]): Scored | undefined {
  let scored: Scored | undefined;
  tools.repeat(500, () => (scored ??= playOneRoundFor(hand)));
  return scored;
}

function playOneRoundFor(hand: number[]): Scored | undefined {
  const game = new code.PokerDiceGame();
  for (let throws = 0; throws < 3; throws++) {
    game.throwDice();
    const [dice, missing] = [[...game.getDice()], [...hand]];
    dice.forEach((face, at) => (missing.includes(face) ? missing.splice(missing.indexOf(face), 1) : game.toggle(at)));
    if (missing.length === 0) return score(game, dice);
  }
  return undefined;
}

function score(game: Game, dice: number[]): Scored {
  const before = game.getScore();
  game.scoreHand();
  return { dice, before, after: game.getScore(), throwsAfter: game.getThrowsTaken() };
}
