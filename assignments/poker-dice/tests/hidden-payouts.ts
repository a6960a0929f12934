// The spec's table of payouts, tried on every hand.
import { chooser, FACES, firstHint, once, rule } from "rollcall/testing";
import { gamesShareScore } from "./hidden-long-play.js";
import { expectPaid, scoreHand, scoreHands } from "./payouts.js";
import { areFiveFaces } from "./program.js";

interface HandKind {
  name: string;
  points: number;
  /** The sizes of its groups of equal faces, largest first. */
  shapes: string[];
  example: number[];
  hint: string;
}

const COUNT_HINT = "Count how many dice show each face, from 1 to 6. The order of the dice does not matter.";

export const HAND_KINDS: HandKind[] = [
  { name: "five of a kind", points: 30, shapes: ["5"], example: [3, 3, 3, 3, 3], hint: COUNT_HINT },
  {
    name: "a straight",
    points: 20,
    shapes: [],
    example: [3, 1, 5, 2, 4],
    hint: "There are two straights, 1 to 5 and 2 to 6, and the dice may lie in any order.",
  },
  { name: "four of a kind", points: 15, shapes: ["41"], example: [2, 2, 5, 2, 2], hint: COUNT_HINT },
  { name: "a full house", points: 12, shapes: ["32"], example: [1, 5, 1, 5, 1], hint: COUNT_HINT },
  { name: "three of a kind", points: 8, shapes: ["311"], example: [3, 1, 3, 5, 3], hint: COUNT_HINT },
  { name: "two pairs", points: 5, shapes: ["221"], example: [5, 2, 2, 4, 5], hint: COUNT_HINT },
  {
    name: "less than two pairs",
    points: 0,
    shapes: ["2111", "11111"],
    example: [1, 2, 2, 4, 5],
    hint: "One pair pays nothing, and nor do five different faces with a gap.",
  },
];

const [, STRAIGHT] = HAND_KINDS;
/** Even the rarest kinds are tried in this many orders. */
const FEWEST_HANDS = 20;

export function kindOf(dice: number[]): HandKind {
  if (["12345", "23456"].includes(dice.toSorted().join(""))) return STRAIGHT;
  const sizes = FACES.map((face) => dice.filter((other) => other === face).length).filter(Boolean);
  return HAND_KINDS.find(({ shapes }) => shapes.includes(sizes.sort().reverse().join("")))!;
}

function sortedHands(size: number, lowest = 1): number[][] {
  if (size === 0) return [[]];
  return FACES.filter((face) => face >= lowest).flatMap((face) =>
    sortedHands(size - 1, face).map((rest) => [face, ...rest]),
  );
}

/** All 252 hands, each in some order. They are judged by what the dice did show. */
const everyHandScored = once(() => {
  if (gamesShareScore()) return [];
  const { shuffle } = chooser("hands");
  const all = sortedHands(5).map((hand) => ({ hand, kind: kindOf(hand) }));
  const hands = HAND_KINDS.flatMap((wanted) => {
    const own = all.filter(({ kind }) => kind === wanted);
    return Array.from({ length: Math.max(own.length, FEWEST_HANDS) }, (_, index) =>
      shuffle(own[index % own.length].hand),
    );
  });
  const scored = scoreHands(hands).filter(({ dice }) => areFiveFaces(dice));
  return scored.map((result) => ({ result, kind: kindOf(result.dice) }));
});

export function expectEveryHandPaid(wanted: HandKind): void {
  const { name, points, example } = wanted;
  const results = everyHandScored().flatMap(({ result, kind }) => (kind === wanted ? [result] : []));
  if (results.length === 0) results.push(scoreHand(example, name));
  const wrong = results.filter(({ before, after }) => after - before !== points);
  if (wrong.length === 0) return;

  const paid = wrong[0].after - wrong[0].before;
  const needsSix = wrong.length < results.length && wrong.every(({ dice }) => dice.includes(6)) && wanted !== STRAIGHT;
  const kindPaying = (amount: number) => HAND_KINDS.find((kind) => amount > 0 && kind.points === amount);
  const mistaken = kindPaying(paid);
  const hint = firstHint(
    needsSix && paid < points && "Only hands with a 6 go wrong. Does your counting reach face 6?",
    mistaken === STRAIGHT && "That is what a straight pays. A straight is exactly 1 2 3 4 5 or 2 3 4 5 6.",
    mistaken && paid < points && `That is what ${mistaken.name} pays. Test for the better hand first.`,
    mistaken && `That is what ${mistaken.name} pays, but these dice are ${name}. ${wanted.hint}`,
    kindPaying(paid - points) && `Only the best hand pays, and ${name} pays ${points}. Use else if, or return.`,
    paid === 0 && wanted.hint,
    `Compare your payouts with the table in the spec: ${name} pays ${points}.`,
  );
  const paying = everyHandScored().filter(({ kind }) => kind.points > 0);
  const paidRightly = paying.filter(({ result, kind }) => result.after - result.before === kind.points);
  if (paidRightly.length < paying.length / 4) rule("payouts", "central");
  expectPaid(wrong[0], points, name, hint);
}
