import { chooser } from "rollcall/testing";
import { checkRefuses, checkRefusesNumbers, checkUsesUpNoGame, HINTS } from "./bad-input-checks.js";
import { checkFreshPicks } from "./function-checks.js";
import { MOVES, type Outcome } from "./game-program.js";
import { checkAnnouncesMove, checkStatesOutcomes, checkStopsInTime, checkTiesKeepTheNumber } from "./match-checks.js";
import { described } from "./match-checks.js";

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

function ties(count: number): Outcome[] {
  return new Array(count).fill("tie");
}

describe("plays", () => {
  test("play picks afresh for each game", checkFreshPicks);

  test.each(LONG_PATHS.map((path) => [described(path), path] as const))("the match ends after %s", (name, path) => {
    checkStopsInTime(path, chooser(name).between(0, 2));
  });

  test("a long run of ties uses up no game", () => checkTiesKeepTheNumber(chooser("run of ties").between(30, 40)));

  test("ties between games leave the score as it was", () => {
    const choose = chooser("ties between");
    for (const [variant, path] of ALL_PATHS.entries()) {
      const withTies = path.flatMap((outcome) => [...ties(choose.between(1, 3)), outcome]);
      checkStopsInTime(withTies, variant);
    }
  });

  test("main shows the computer's move in the last game too", () => {
    SHORT_PATHS.forEach((path, variant) => checkAnnouncesMove(["tie", ...path], 2 * variant));
  });

  test("main says how each game ended, however the match goes", () => {
    ALL_PATHS.forEach((path, variant) => checkStatesOutcomes([path[0], "tie", ...path.slice(1)], variant));
  });
});

describe("bad-input", () => {
  test("parseMove refuses words that are nearly moves", () => checkRefuses(WORDS, HINTS.word));
  test("parseMove refuses numbers far out of range", () => checkRefusesNumbers(NUMBERS));
  test("parseMove refuses a sentence that holds a move", () => checkRefuses(SENTENCES, HINTS.sentence));
  test("parseMove refuses constructor and its like", () => checkRefuses(INHERITED, HINTS.inherited));

  test("bad input of every kind, at every prompt, uses up no game", () => {
    const choose = chooser("every prompt");
    const oneOfEach = (): string[] =>
      choose.shuffle([WORDS, NUMBERS, SENTENCES, ["constructor"], [""], ["  "]].map(choose.pick));
    checkUsesUpNoGame([oneOfEach(), oneOfEach(), oneOfEach(), oneOfEach()]);
  });

  test("main never tires of asking again", () => {
    const choose = chooser("many");
    checkUsesUpNoGame([Array.from({ length: choose.between(30, 40) }, () => choose.pick(WORDS))]);
  });
});
