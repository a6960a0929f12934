// What only many rounds can show: whether the throws are fair, and what happens as the points run out.
import {
  codeHas,
  explain,
  FACES,
  fail,
  firstHint,
  once,
  passes,
  resultOf,
  rule,
  show,
  showFaceCounts,
  voidCheck,
} from "rollcall/testing";
import type { SandboxModule } from "rollcall/testing";
import type * as Hidden from "./hidden.sandbox.js";
import { drawsFor } from "./payouts.js";
import { diceText, loadProgram, POSITIONS } from "./program.js";

type Throw = "first" | "second";
/** The five faces of each round: before it, and after each throw. */
type Rounds = Record<Throw | "before", string[][]>;

const FEW_ROUNDS = 500;
/** Enough that a fair face strays past the tolerance once in 10^10 times. */
const MANY_ROUNDS = 2800;
/** Unfair is a quarter too often or too seldom. The line is drawn halfway there. */
const TOLERANCE = 0.125;
/** Within this after few rounds, a die is not unfair, and more rounds would be wasted. */
const PLAINLY_FAIR = 0.11;

const AT = "PokerDiceGame.throwDice";
const HOW = "Math.floor(Math.random() * 6) + 1 gives 1 to 6, each equally likely.";

/** Such a model runs out of points in any long series of new games. That has a check of its own. */
export const gamesShareScore = once((): boolean => {
  const isShared = resultOf(() => {
    const { PokerDiceGame } = loadProgram().code;
    const first = new PokerDiceGame();
    const start = first.getScore();
    first.throwDice();
    return new PokerDiceGame().getScore() < start;
  });
  return isShared === true;
});

export function requireOwnScores(): void {
  if (gamesShareScore()) voidCheck("This is checked once each new game has points of its own.");
}

export function loadForLongPlay(seed?: number): SandboxModule<typeof Hidden> {
  return loadProgram(seed).use<typeof Hidden>("./hidden.sandbox.js");
}

function playRounds(count: number): Rounds {
  requireOwnScores();
  explain({ Tried: "many rounds, each with a second throw of all five dice" });
  const lines = loadForLongPlay(count).throwTwiceInEach(count).split("\n");
  const [before, first, second] = [0, 1, 2].map((part) =>
    lines.map((line) => (line.split("|")[part] ?? "").split(",")),
  );
  return { before, first, second };
}

const fewRounds = once(() => playRounds(FEW_ROUNDS));
const manyRounds = once(() => playRounds(MANY_ROUNDS));

function countsOf(hands: string[][]): number[] {
  const faces = hands.flat();
  return FACES.map((face) => faces.filter((other) => other === `${face}`).length);
}

function worstSkew(counts: number[]): number {
  const mean = counts.reduce((total, count) => total + count) / counts.length;
  return Math.max(...counts.map((count) => Math.abs(count - mean))) / mean;
}

export function expectFairThrow(which: Throw): void {
  const hands = fewRounds()[which];
  const Tried = `the ${which} throw of many rounds`;
  const odd = hands.find((hand) => hand.length !== 5 || !hand.every((face) => /^[1-6]$/.test(face)));
  if (odd) {
    explain({ Tried, Expected: "five faces from 1 to 6, each equally likely" });
    const hint = firstHint(
      odd.length !== 5 && "There are always five dice. Replace a die's face, and do not add to the array.",
      odd.includes("0") && `A 0 is a die that was never thrown, or a formula that lacks its + 1. ${HOW}`,
      odd.join().includes("object") && "getDice gives the faces, not the dice. A Die has .value.",
      HOW,
    );
    fail({ Got: odd.join(" ") || show([]), hint, at: AT });
  }

  const skew = worstSkew(countsOf(hands));
  if (skew < PLAINLY_FAIR) return;
  const counts = countsOf(skew > 0.9 ? hands : manyRounds()[which]);
  if (worstSkew(counts) <= TOLERANCE) return;
  const hasRareEnds = counts[5] > 0 && Math.max(counts[0], counts[5]) < 0.75 * counts[2];
  const hint =
    hasRareEnds && codeHas(/Math\.round/) ? `Math.round gives 1 and 6 half the chance of the others. ${HOW}` : HOW;
  explain({ Tried, Expected: "each face about as often as the others" });
  fail({ Got: showFaceCounts(new Map(FACES.map((face, index) => [face, counts[index]]))), hint, at: AT });
}

/** `hint` is for a throw that rolls no die at all. */
export function expectEveryDieRolled(which: Throw, hint: string): void {
  const { [which === "first" ? "before" : "first"]: before, [which]: after } = fewRounds();
  // A thrown die keeps its face one time in six. Half the time is further from that than luck can go.
  const timesKept = (at: number): number => after.filter((hand, round) => hand[at] === before[round][at]).length;
  const kept = POSITIONS.filter((index) => timesKept(index) > FEW_ROUNDS / 2);
  explain({ Tried: `the ${which} throw of ${FEW_ROUNDS} rounds, with all five dice selected` });
  const failWith = (Got: string, hint: string): never =>
    fail({ Expected: "each die is rolled anew", Got, hint, at: AT });
  if (kept.length > 0) {
    const loopHint = "Check the bounds of your loop. The dice are numbered 0 to 4.";
    failWith(`${diceText(kept)} mostly stayed the same`, kept.length === POSITIONS.length ? hint : loopHint);
  }
  for (const [left, right] of POSITIONS.flatMap((left) => POSITIONS.slice(left + 1).map((right) => [left, right]))) {
    if (after.some((hand) => hand[left] !== hand[right])) continue;
    rule("rolling", after.every((hand) => new Set(hand).size === 1) ? "central" : "wrong");
    const fill = codeHas(/\.fill\(/) ? " fill puts one and the same value, or Die, in every place." : "";
    failWith(
      `dice ${left} and ${right} always match, as in ${after[0].join(" ")}`,
      `Each die needs a roll of its own.${fill}`,
    );
  }
}

const [FULL_HOUSE, TWO_PAIRS, NOTHING] = [
  [2, 2, 3, 3, 3],
  [1, 1, 2, 2, 4],
  [1, 1, 3, 4, 5],
];

/** Two games, whose winnings leave exactly 10 points and then 0, and exactly 9. */
const gamesToTheEnd = once(() => {
  explain({ Tried: "playing until the points ran out" });
  const { playUntilBroke } = loadForLongPlay();
  // An isOver that is still to be written must not cost the checks of canThrow.
  const asksIsOver = passes(() => new (loadProgram().code.PokerDiceGame)().isOver());
  const winnings = [[], [FULL_HOUSE, FULL_HOUSE, TWO_PAIRS]];
  return winnings.flatMap((hands) => playUntilBroke(hands.map(drawsFor), drawsFor(NOTHING), asksIsOver));
});

/** Tries an assertion before each throw of games that run out of points. */
export function atEachMoment(assertion: (moment: Hidden.Moment) => void): void {
  const moments = gamesToTheEnd();
  if (!moments.some(({ score }) => score < 10))
    voidCheck("Your game never ran low on points, so this could not be tried.");
  for (const moment of moments) {
    const when = moment.isInRound ? "after a first throw, with a die selected" : "between rounds";
    explain({ Game: `${moment.score} points, ${when}` });
    assertion(moment);
  }
}
