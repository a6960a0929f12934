// Your own tests. Run them with `npm test`. This one fails until throwDice and getScore are written.
import { PokerDiceGame } from "./model.js";

test("the first throw of a round costs 10 points", () => {
  const game = new PokerDiceGame();
  game.throwDice();
  expect(game.getScore()).toBe(90);
});

// Add a test for each hand's payout. To choose the faces, call scriptDice just before throwDice: see README.md.
