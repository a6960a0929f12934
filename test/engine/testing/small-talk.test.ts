import { offersAnotherGo, smallTalkFor } from "../../../grader/engine/testing/small-talk.js";

test.each([
  ["Welcome!\nWhat is your name? ", "Player"],
  ["Name: ", "Player"],
  ["Enter player name:\n> ", "Player"],
  ["Ready? (y/n) ", "y"],
  ["Shall we begin? Yes or no: ", "yes"],
  ["Press Enter to continue...", ""],
  ["You win!\n[hit ENTER]", ""],
])("%j is answered with %j", (shown, answer) => {
  expect(smallTalkFor(shown)).toBe(answer);
});

test.each([
  "",
  "Enter your move: ",
  "Name your move: ",
  "Type your move and press Enter: ",
  "Pick one, then hit enter to play",
  "What is your name? \nHello! Your move: ",
])("%j is no small talk", (shown) => {
  expect(smallTalkFor(shown)).toBeUndefined();
});

test("a question of yes or no about playing again is an offer wherever it comes", () => {
  expect(offersAnotherGo("Play again? (y/n) ", { isExpected: false })).toBe(true);
  expect(offersAnotherGo("Ready? (y/n) ", { isExpected: true })).toBe(false);
});

test("other talk of playing again is an offer only where an ending is expected", () => {
  expect(offersAnotherGo("A tie. Play again: ", { isExpected: false })).toBe(false);
  expect(offersAnotherGo("Press Enter for a rematch", { isExpected: true })).toBe(true);
});
