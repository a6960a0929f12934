// A thorough set of tests, written from the spec alone. It is a made-up sample.
import { printedBy, scriptInput } from "rollcall/scripted";
import { judge, main, parseMove, randomMove, RockPaperScissors, type Move } from "./rock-paper-scissors.js";

const MOVES: Move[] = ["rock", "paper", "scissors"];

/** The spec lets a program take words or numbers. */
const typed = (move: Move) => [move, "1", "2", "3"].find((text) => parseMove(text) === move) ?? "";

/** Makes the computer pick one move every time, and returns the player's move that has this outcome against it. */
function moveTo(outcome: string): Move {
  jest.spyOn(Math, "random").mockReturnValue(0.1);
  return MOVES.find((move) => judge(move, randomMove()) === outcome)!;
}

afterEach(() => jest.restoreAllMocks());

test.each(MOVES)("%s can be typed", (move) => expect(parseMove(typed(move))).toBe(move));

test.each(["banana", "0", "4", "", "I pick rock", "constructor"])("%j is not a move", (text) => {
  expect(parseMove(text)).toBeUndefined();
});

test("the computer picks all three moves", () => {
  expect(new Set(Array.from({ length: 200 }, randomMove))).toEqual(new Set(MOVES));
});

test("judge knows all nine pairs", () => {
  expect(MOVES.map((player) => MOVES.map((computer) => judge(player, computer)))).toEqual([
    ["tie", "lose", "win"],
    ["win", "tie", "lose"],
    ["lose", "win", "tie"],
  ]);
});

test.each(["win", "lose", "tie"])("play can %s", (outcome) => {
  expect(new RockPaperScissors().play(moveTo(outcome))).toBe(outcome);
});

test.each([
  [["win", "win"], 2],
  [["lose", "lose"], 2],
  [["win", "lose", "win"], 3],
  [["tie", "win", "tie", "win"], 4],
  [["typo", "win", "typo", "win"], 2],
])("the match %j has %i games", (outcomes, games) => {
  scriptInput(...outcomes.map((outcome) => (outcome === "typo" ? "banana" : typed(moveTo(outcome)))));
  expect(printedBy(main).filter((line) => /computer's move/i.test(line))).toHaveLength(games);
});
