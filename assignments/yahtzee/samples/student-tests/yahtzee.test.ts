// A thorough set of tests, written from the spec alone. It is a made-up sample.
import { scriptDice } from "rollcall/scripted";
import { Dice, Turn, Yahtzee } from "./yahtzee.js";

/** The faces come twice, in case a Dice rolls when it is made. */
function turnOf(...faces: number[]): Turn {
  scriptDice(...faces, ...faces);
  return new Turn();
}

test("a Dice rolls each face, and nothing else", () => {
  const die = new Dice();
  const faces = new Set(Array.from({ length: 600 }, () => die.roll()));
  expect([...faces].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a Dice keeps what it rolled", () => {
  const die = new Dice();
  const face = die.roll();
  expect([die.getValue(), die.getValue()]).toEqual([face, face]);
});

test("a Turn has the five faces that were rolled", () => {
  expect(turnOf(1, 2, 3, 5, 6).getValues().sort()).toEqual([1, 2, 3, 5, 6]);
});

test("five alike are a Yahtzee", () => {
  expect(turnOf(2, 2, 2, 2, 2).isYahtzee()).toBe(true);
});

test.each([0, 1, 2, 3, 4])("there is no Yahtzee if die %i differs", (odd) => {
  expect(turnOf(...[0, 1, 2, 3, 4].map((index) => (index === odd ? 3 : 4))).isYahtzee()).toBe(false);
});

test("only nextRound makes a new Turn", () => {
  const game = new Yahtzee();
  const first = game.getTurn();
  expect(game.getTurn()).toBe(first);
  game.nextRound();
  expect(game.getTurn()).not.toBe(first);
});
