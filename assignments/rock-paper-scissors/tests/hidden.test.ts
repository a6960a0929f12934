import { chooser, explain, fail, flag, rule, weigh } from "rollcall/testing";
import { expectNoGameUsedUp, expectNumbersRefused, expectRefused, HINTS } from "./bad-input.js";
import { PLAY } from "./functions.js";
import { described, expectEndsAfter, expectMovesShown, expectOutcomesShown, playMatch, TIE_RULE } from "./match.js";
import { loadWithWorkingJudge, MOVES, standInsOf, steerComputer, type Outcome } from "./program.js";
import { gameNumbersIn, screenOf, unclearNumbersIn } from "./screen.js";

const SHORT_PATHS: Outcome[][] = [
  ["win", "win"],
  ["lose", "lose"],
];
const LONG_PATHS: Outcome[][] = [
  ["win", "lose", "win"],
  ["lose", "win", "win"],
  ["win", "lose", "lose"],
  ["lose", "win", "lose"],
];
const ALL_PATHS = [...SHORT_PATHS, ...LONG_PATHS];

const WORDS = ["pebble", "rocket", "newspaper", "paperclip", "scissorsaw", "cardboard", "xyz", "undefined"];
const NUMBERS = ["-1", "5", "12", "33", "100"];
const SENTENCES = [...MOVES.flatMap((move) => [`I pick ${move}`, `${move} please`]), "rock paper scissors", "I pick 2"];
const INHERITED = ["constructor", "toString", "__proto__", "length"];

const ties = (count: number): Outcome[] => Array(count).fill("tie");

describe("plays", () => {
  beforeEach(() => rule("match-end"));
  test("play picks afresh for each game", () => {
    rule("play");
    const choose = chooser("fresh picks");
    const picks = Array.from({ length: 101 }, () => choose.pick(MOVES));
    const game = steerComputer(loadWithWorkingJudge(), picks);
    explain({ Tried: 'play("rock") twice on one object, for 40 objects', Expected: "two outcomes that often differ" });
    if (
      standInsOf(game)
        .playTwice("rock", 40)
        .some(([first, second]) => first !== second)
    )
      return;
    const hint = "The computer needs a fresh move for each game. Call randomMove inside play.";
    fail({ Got: "the second outcome was always the same as the first", hint, at: PLAY });
  });

  test.each(LONG_PATHS.map((path) => [described(path), path] as const))("the match ends after %s", (name, path) => {
    expectEndsAfter(path, chooser(name).between(0, 2));
  });

  test("a long run of ties uses up no game", () => {
    rule("match-end", "minor");
    const count = chooser("run of ties").between(30, 40);
    const path: Outcome[] = [...ties(count), "win", "win"];
    expectEndsAfter(path, count);
    const { conversation } = playMatch(path, count);
    const numbers = conversation.exchanges.slice(0, count).map(({ reply }) => gameNumbersIn(reply).join());
    const moved = numbers.findIndex((number) => number !== "" && numbers[0] !== "" && number !== numbers[0]);
    const [first, second] = conversation.exchanges.map(({ reply }) => unclearNumbersIn(reply).join());
    if (numbers[0] === "" && first !== second)
      flag("A number that it shows goes up after a tie. It was taken to count throws, and not games.");
    rule("game-number");
    const Expected = "the same game number after each tie";
    if (moved >= 0) fail({ Expected, Got: screenOf(conversation, moved), hint: TIE_RULE, at: "main" });
  });

  test("ties between games leave the score as it was", () => {
    const choose = chooser("ties between");
    for (const [variant, path] of ALL_PATHS.entries()) {
      const withTies = path.flatMap((outcome) => [...ties(choose.between(1, 3)), outcome]);
      expectEndsAfter(withTies, variant);
    }
  });

  test("main shows the computer's move in the last game too", () => {
    rule("move-shown");
    SHORT_PATHS.forEach((path, variant) => expectMovesShown(["tie", ...path], 2 * variant));
  });

  test("main says how each game ended, however the match goes", () => {
    rule("outcome-shown");
    ALL_PATHS.forEach((path, variant) => expectOutcomesShown([path[0], "tie", ...path.slice(1)], variant));
  });
});

describe("bad-input", () => {
  beforeEach(() => rule("refusal"));
  test("parseMove refuses words that are nearly moves", () => expectRefused(WORDS, HINTS.word));
  test("parseMove refuses numbers far out of range", () => expectNumbersRefused(NUMBERS));
  test("parseMove refuses a sentence that holds a move", () => expectRefused(SENTENCES, HINTS.sentence));
  test("parseMove refuses constructor and its like", () => {
    rule("refusal", "minor");
    expectRefused(INHERITED, HINTS.inherited);
  });

  test("bad input of every kind, at every prompt, uses up no game", () => {
    rule("asking-again");
    const choose = chooser("every prompt");
    const oneOfEach = (): string[] =>
      choose.shuffle([WORDS, NUMBERS, SENTENCES, ["constructor"], [""], ["  "]].map(choose.pick));
    expectNoGameUsedUp([oneOfEach(), oneOfEach(), oneOfEach(), oneOfEach()]);
  });

  test("main refuses each of the spec's examples", () => {
    rule("asking-again");
    weigh(0);
    expectNoGameUsedUp([
      ["0", "4", "-1", "12"],
      ["0", "rocket", "paper please", "toString", ""],
    ]);
  });

  test("main never tires of asking again", () => {
    rule("asking-again", "minor");
    const choose = chooser("many");
    expectNoGameUsedUp([Array.from({ length: choose.between(30, 40) }, () => choose.pick(WORDS))]);
  });
});
