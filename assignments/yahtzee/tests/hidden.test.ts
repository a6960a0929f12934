import { weigh } from "rollcall/testing";
import { checkOnlyLooks, orWithItsOwnDice, unlessTurnIsToBlame } from "./answer-checks.js";
import { checkCaption, checkCaptionAsksTheTurn } from "./caption-checks.js";
import { checkKeepsItsOwnFace } from "./dice-checks.js";
import { checkCombination, checkEveryThrow } from "./hidden-all-throws.js";
import { checkKeepsItsFaces, checkUsesFiveDice } from "./turn-checks.js";
import { EXAMPLES } from "./yahtzee-program.js";

describe("dice", () => {
  test("each Dice keeps a face of its own", checkKeepsItsOwnFace);
});

describe("turn", () => {
  test("a Turn has five Dice, and getValues returns their faces", checkUsesFiveDice);
  test("a Turn keeps its faces", checkKeepsItsFaces);
});

describe("isYahtzee", () => {
  test("isYahtzee is right for all 7,776 throws", () => {
    weigh(2);
    orWithItsOwnDice(() => {
      checkEveryThrow();
      checkOnlyLooks("isYahtzee");
    });
  });
});

describe("drawing", () => {
  test("the caption follows the game from round to round", () => checkCaption("one game"));
  test("the caption comes from isYahtzee or determineCombination", checkCaptionAsksTheTurn);
});

describe("combinations", () => {
  test.each(EXAMPLES.map(({ name }) => name))('determineCombination finds every "%s"', (name) =>
    unlessTurnIsToBlame("determineCombination", () => checkCombination(name)),
  );
});
