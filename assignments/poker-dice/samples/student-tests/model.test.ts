// A thorough set of tests, written from the spec alone. It is a made-up sample.
import { scriptDice } from "rollcall/scripted";
import { PokerDiceGame } from "./model.js";

let game: PokerDiceGame;

beforeEach(() => {
  game = new PokerDiceGame();
});

function throwFaces(...faces: number[]): void {
  scriptDice(...faces);
  game.throwDice();
}

test.each([
  [[4, 4, 4, 4, 4], 30],
  [[1, 2, 3, 4, 5], 20],
  [[3, 2, 6, 4, 5], 20],
  [[2, 2, 5, 2, 2], 15],
  [[6, 1, 6, 1, 6], 12],
  [[3, 3, 1, 3, 5], 8],
  [[5, 2, 2, 6, 5], 5],
  [[5, 2, 2, 6, 1], 0],
  [[1, 2, 3, 4, 6], 0],
])("%j pays %i, once", (faces, payout) => {
  throwFaces(...faces);
  game.scoreHand();
  expect(game.getThrowsTaken()).toBe(0);
  game.scoreHand();
  expect(game.getScore()).toBe(90 + payout);
});

test("a later throw is free, and rolls only the selected dice", () => {
  throwFaces(6, 2, 6, 3, 1);
  for (const index of [1, 3, 4]) game.toggle(index);
  throwFaces(4, 6, 4);
  expect(game.getDice()).toEqual([6, 4, 6, 6, 4]);
  expect(game.getScore()).toBe(90);
  expect(game.isSelected(1)).toBe(false);
});

test("a throw needs a selected die", () => {
  game.throwDice();
  game.toggle(2);
  expect(game.canThrow()).toBe(true);
  game.toggle(2);
  expect(game.canThrow()).toBe(false);
});

test("a round has three throws at most", () => {
  for (let tries = 0; tries < 5; tries++) {
    game.throwDice();
    game.toggle(0);
  }
  expect(game.getThrowsTaken()).toBe(3);
});

test("100 points pay for ten rounds", () => {
  for (let round = 0; round < 10; round++) {
    expect(game.canThrow()).toBe(true);
    throwFaces(1, 2, 3, 4, 6);
    expect(game.isOver()).toBe(false);
    game.scoreHand();
  }
  expect(game.isOver()).toBe(true);
});
