// Your own tests. Run them with `npm test`. This one fails until Dice and Turn are written.
import { scriptDice } from "rollcall/scripted";
import { Turn } from "./yahtzee.js";

test("five fours are a Yahtzee", () => {
  // Ten faces, in case your Dice roll once when they are made and once more in the Turn.
  scriptDice(4, 4, 4, 4, 4, 4, 4, 4, 4, 4);
  expect(new Turn().isYahtzee()).toBe(true);
});

// Add a test in which just one die differs. Does it matter which one?
