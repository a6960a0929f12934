// Gets the student's own dice to show a chosen hand, whatever formula rolls them.
import { explain, fail, once, resultOf, show, voidCheck } from "rollcall/testing";
import { FACES, loadPoker, type Poker } from "./poker-program.js";

/** A hand that was scored in a new game, and what came of it. */
export interface Scored {
  dice: number[];
  before: number;
  after: number;
  throwsAfter: number;
}

const DRAWS_TRIED = 100;
const ROUNDS_TO_CHASE = 500;

/** A value of Math.random for each face: when every draw is that value, all five dice show that face. */
const drawsByFace = once(() => {
  const learn = (): [number, number][] =>
    loadPoker().inside((code, tools, tries) => {
      const found = new Map<number, number>();
      tools.repeat(tries, (index) => {
        if (found.size >= 6) return;
        // Steps of the golden ratio spread over every range, and over every remainder too.
        const draw = (0.1 + index * 0.6180339887498949) % 1;
        const game = new code.PokerDiceGame();
        tools.queueDraws(Array(20).fill(draw));
        game.throwDice();
        const dice = game.getDice();
        if (tools.queuedDrawsLeft() > 0 && dice.every((face) => face === dice[0])) found.set(dice[0], draw);
      });
      return [...found];
    }, DRAWS_TRIED);
  return new Map(resultOf(learn));
});

/** Draws that are likely to make the next throw show these faces. Always look at what did come. */
export function drawsFor(faces: readonly number[]): number[] {
  const draws = faces.map((face) => drawsByFace().get(face) ?? (face - 0.5) / FACES.length);
  // Twice over, for a model that makes a new Hand and then rolls it.
  return [...draws, ...draws];
}

/** Deals each hand as a new game's first throw, and scores it. */
export function scoreHands(poker: Poker, hands: number[][]): Scored[] {
  const draws = FACES.map((face) => drawsFor([face])[0]);
  explain({ Calls: "new PokerDiceGame(), throwDice(), scoreHand()" });
  return poker.inside(
    (code, tools, hands, draws) =>
      tools.repeat(hands.length, (index) => {
        const game = new code.PokerDiceGame();
        const wanted = [...hands[index]].map((face) => draws[Number(face) - 1]);
        tools.queueDraws(wanted.concat(wanted));
        game.throwDice();
        const [dice, before] = [[...game.getDice()], game.getScore()];
        game.scoreHand();
        return { dice, before, after: game.getScore(), throwsAfter: game.getThrowsTaken() };
      }),
    hands.map((hand) => hand.join("")),
    draws,
  );
}

/** Scores one particular hand, in any order. If the dice cannot be steered, it plays for the hand as a person would. */
export function scoreHand(hand: number[]): Scored | undefined {
  const poker = loadPoker();
  const [dealt] = scoreHands(poker, [hand]);
  if (dealt.dice.toSorted().join() === hand.toSorted().join()) return dealt;
  if (drawsByFace().size > 1 && hand.some((face) => !drawsByFace().has(face))) return undefined;
  return poker.inside(
    (code, tools, hand, rounds) => {
      let scored: Scored | undefined;
      tools.repeat(rounds, () => {
        const game = scored ? undefined : new code.PokerDiceGame();
        for (let throws = 0; game && !scored && throws < 3; throws++) {
          game.throwDice();
          const [dice, before, missing] = [[...game.getDice()], game.getScore(), [...hand]];
          dice.forEach((face, index) =>
            missing.includes(face) ? missing.splice(missing.indexOf(face), 1) : game.toggle(index),
          );
          if (missing.length > 0) continue;
          game.scoreHand();
          scored = { dice, before, after: game.getScore(), throwsAfter: game.getThrowsTaken() };
        }
      });
      return scored;
    },
    hand,
    ROUNDS_TO_CHASE,
  );
}

export function giveUpOn(what: string): never {
  return voidCheck(`Your dice never showed ${what}, so this could not be tried.`);
}

/** Fails unless scoring the hand added `points`. */
export function checkPaid(scored: Scored, points: number, name: string, hint: string): void {
  const { dice, before, after, throwsAfter } = scored;
  if (after - before === points) return;
  explain({ Dice: `${dice.join(" ")} (${name})` });
  fail({
    Expected: `scoreHand() ${points === 0 ? "leaves the score at" : `takes the score from ${before} to`} ${before + points}`,
    Got: after === before ? `it stayed at ${before}` : `it went to ${show(after)}`,
    hint: generalHint(scored, points) ?? (after === before && throwsAfter > 0 ? EARLY_HINT : hint),
    at: "PokerDiceGame.scoreHand",
  });
}

const EARLY_HINT = "scoreHand did nothing. A hand can be scored after the first or the second throw too.";

function generalHint({ before, after }: Scored, points: number): string | undefined {
  if (!Number.isFinite(after)) return "The payout was not a number. Every hand needs one, even if it is 0.";
  if (after === points) return "Add the payout to the score with +=. With = it takes the score's place.";
  // 20 and 5 are more likely to be the payout of another hand.
  if (after - before === points - 10 && points !== 30 && points !== 15)
    return "The round was paid for at its first throw. Do not charge for it again.";
  return undefined;
}
