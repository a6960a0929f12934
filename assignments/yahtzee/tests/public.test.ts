import { weigh } from "rollcall/testing";
import { checkExamples, checkFindsYahtzees, checkRefusesNearMisses, unlessTurnIsToBlame } from "./answer-checks.js";
import { checkCaption, checkCaptionNamesCombination, checkDrawsTheTurn } from "./caption-checks.js";
import { checkEquallyLikely, checkRange, checkRemembers } from "./dice-checks.js";
import { checkShowsTheGame, checkStartsNextRound } from "./main-checks.js";
import { checkDiceApart, checkDrawsEachDie, checkFaceImage, checkFacePlace } from "./picture-checks.js";
import { checkFirstTurn, checkNextRound } from "./round-checks.js";
import { checkFiveFaces, checkRollsEveryDie } from "./turn-checks.js";

describe("dice", () => {
  test("roll gives every face from 1 to 6, and nothing else", checkRange);
  test("roll gives each face equally often", checkEquallyLikely);
  test("getValue returns the face that was rolled", checkRemembers);
});

describe("turn", () => {
  test("getValues returns five faces", checkFiveFaces);
  test("a new Turn rolls each of its dice", checkRollsEveryDie);
});

describe("isYahtzee", () => {
  test("isYahtzee is true for five of any face", checkFindsYahtzees);
  test("isYahtzee is false when one die differs", checkRefusesNearMisses);
});

describe("game", () => {
  test("a new Yahtzee has a first Turn", checkFirstTurn);
  test("nextRound makes a new Turn", checkNextRound);
  test("main shows the game, and waits for the player", checkShowsTheGame);
  test("a click or a key starts the next round", checkStartsNextRound);
});

describe("drawing", () => {
  test("Dice.draw draws the image of its face", checkFaceImage);
  test("Dice.draw draws at the place and width that it is given", () =>
    checkFacePlace([
      [10, 4, 12],
      [31, 9, 7],
    ]));
  test("Turn.draw lets each of its five Dice draw itself", checkDrawsEachDie);
  test("Turn.draw keeps the dice apart, and on the canvas", checkDiceApart);
  test("Yahtzee.draw draws the Turn of this round", checkDrawsTheTurn);
  test("the caption says Yahtzee only when one was thrown", () => checkCaption("separate games"));
  test("with the bonus done, the caption names the combination", checkCaptionNamesCombination);
});

describe("combinations", () => {
  test("determineCombination names the examples in the spec", () => {
    // The points are earned combination by combination, on all the throws.
    weigh(0);
    unlessTurnIsToBlame("determineCombination", checkExamples);
  });
});
