// Deals chosen hands, and judges what they pay.
import { explain, FACES, fail, firstHint, once, resultOf, rule, show, usualDraw, voidCheck } from "rollcall/testing";
import type { Scored } from "./model.sandbox.js";
import { loadProgram } from "./program.js";

const learntDraws = once(() => resultOf(() => loadProgram().model.learnDraws()) ?? new Map<number, number>());
const drawFor = (face: number): number => learntDraws().get(face) ?? usualDraw(face);

/** Draws that are likely to make the next throw show these faces. Always look at what did come. */
export function drawsFor(faces: readonly number[]): number[] {
  // Twice over, for a model that makes a new Hand and then rolls it.
  return [...faces, ...faces].map(drawFor);
}

export function scoreHands(hands: number[][], { model } = loadProgram()): Scored[] {
  explain({ Calls: "new PokerDiceGame(), throwDice(), scoreHand()" });
  return model.dealAndScore(
    hands.map((hand) => hand.join("")),
    FACES.map(drawFor),
  );
}

/** Scores one particular hand, in any order. If the dice never show it, the check does not count. */
export function scoreHand(hand: number[], name: string): Scored {
  const program = loadProgram();
  const [dealt] = scoreHands([hand], program);
  if (dealt.dice.toSorted().join() === hand.toSorted().join()) return dealt;
  const lacksFace = learntDraws().size > 1 && hand.some((face) => !learntDraws().has(face));
  return (lacksFace ? undefined : program.model.playFor(hand)) ?? giveUpOn(name);
}

export function giveUpOn(what: string): never {
  return voidCheck(`Your dice never showed ${what}, so this could not be tried.`);
}

export function expectPaid(
  { dice, before, after, throwsAfter }: Scored,
  points: number,
  name: string,
  hint: string,
): void {
  if (after - before === points) return;
  // 20 and 5 are more likely to be the payout of another hand.
  const isChargedAgain = after - before === points - 10 && points !== 30 && points !== 15;
  const isUnscored = after === before && throwsAfter > 0;
  if (isUnscored) rule("scoring");
  explain({ Dice: `${dice.join(" ")} (${name})` });
  fail({
    Expected: `scoreHand() ${points === 0 ? "leaves the score at" : `takes the score from ${before} to`} ${before + points}`,
    Got: after === before ? `it stayed at ${before}` : `it went to ${show(after)}`,
    hint: firstHint(
      !Number.isFinite(after) && "The payout was not a number. Every hand needs one, even if it is 0.",
      after === points && "The payout has taken the score's place. Add it to the score.",
      isChargedAgain && "The round was paid for at its first throw. Do not charge for it again.",
      isUnscored && "scoreHand did nothing. A hand can be scored after the first or the second throw too.",
      hint,
    ),
    at: "PokerDiceGame.scoreHand",
  });
}
