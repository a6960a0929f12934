// A thorough set of tests, written from the spec alone. It is a made-up sample.
import { printedBy, scriptDice, scriptInput } from "rollcall/scripted";
import { inputNumberOfGames, main, outputGameResult, outputGameStats, playGame, rollDie } from "./craps.js";

const textOf = (action: () => void) => printedBy(action).join("\n");

test("rollDie gives each face, and nothing else", () => {
  const faces = new Set(Array.from({ length: 600 }, () => rollDie()));
  expect([...faces].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([
  [[3, 4], true, 1],
  [[5, 6], true, 1],
  [[1, 1], false, 1],
  [[1, 2], false, 1],
  [[6, 6], false, 1],
  [[2, 2, 1, 3], true, 2],
  [[2, 2, 5, 6, 4, 5, 3, 1], true, 4],
  [[3, 3, 1, 1, 3, 4], false, 3],
])("the dice %j give won %s after %i rolls", (dice, won, rolls) => {
  scriptDice(...dice);
  expect(playGame()).toEqual({ won, rolls });
});

test("the number of games is a number", () => {
  scriptInput("12");
  expect(inputNumberOfGames()).toBe(12);
});

test("each game has its line", () => {
  const log = jest.spyOn(console, "log").mockImplementation(() => {});
  outputGameResult(1, { won: true, rolls: 4 });
  outputGameResult(2, { won: false, rolls: 8 });
  const lines = log.mock.calls.map((call) => call.join(" "));
  log.mockRestore();
  expect(lines).toEqual(["Game 1 win, number of rolls 4", "Game 2 lose, number of rolls 8"]);
});

test("the closing lines have the totals and the fraction", () => {
  const text = textOf(() => outputGameStats(4, 1));
  expect(text).toMatch(/out of 4 games, won 1 and lost 3/i);
  expect(text).toMatch(/win percentage is 0\.25/i);
});

test("main plays as many games as it is asked for", () => {
  scriptInput("2");
  scriptDice(3, 4, 1, 1);
  expect(textOf(main)).toMatch(/game 1 win[^]*game 2 lose[^]*out of 2 games, won 1 and lost 1/i);
});
