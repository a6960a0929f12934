import { expectEveryRun, explain, fail, likelyInputs, OTHER_KEYS, rule, voidCheck, weigh } from "rollcall/testing";
import { allAlike, allButOneAlike, expectIsYahtzee, expectNames, loadToAsk } from "./combinations.js";
import { orWithItsOwnDice, ownNames, saysYahtzee, unlessTurnIsToBlame } from "./combinations.js";
import {
  expectEvenCounts,
  expectOnlyFaces,
  expectRemembersFace,
  expectUnpredictable,
  keepsItsFaces,
  manyRolls,
} from "./dice.js";
import { expectCaptionOnlyForYahtzee, expectDrawsEachRound, expectFirstTurn, expectNewTurnEachRound } from "./game.js";
import { failMain, quoted, screensOf, startMain, timesIn } from "./game.js";
import {
  drawTurn,
  expectDiceApart,
  expectDrawnWhereTold,
  expectEachDieDrawn,
  expectImageOfEachFace,
} from "./pictures.js";
import { ALL_DIFFERENT, EXAMPLES, isName, loadProgram, OTHER_EXAMPLES, YAHTZEE } from "./program.js";
import { expectEveryDieRolled, expectFiveFaces } from "./turn.js";
import { expectPlayable } from "./whole-game.js";

describe("dice", () => {
  test("roll gives every face from 1 to 6, and nothing else", () => {
    rule("roll");
    expectOnlyFaces(manyRolls());
  });

  test("roll gives each face equally often", () => {
    rule("roll");
    expectEvenCounts(manyRolls());
    expectUnpredictable(loadProgram("one run").dice.roll(150).faces, loadProgram("another").dice.roll(150).faces);
  });

  test("getValue returns the face that was rolled", () => {
    // If getValue shows every face and keeps it, then it is roll that returns another number.
    if (keepsItsFaces()) rule("roll", "design");
    else rule("face");
    expectRemembersFace();
  });
});

describe("turn", () => {
  test("getValues returns five faces", () => {
    rule("five-dice");
    expectFiveFaces();
  });

  test("a new Turn rolls each of its dice", () => {
    rule("five-dice");
    expectEveryDieRolled();
  });
});

// Each check also asks for one answer of the other kind, so that a fixed answer earns nothing.
describe("isYahtzee", () => {
  test("isYahtzee is true for five of any face", () => {
    rule("five-alike");
    orWithItsOwnDice(() => {
      const program = loadToAsk("isYahtzee");
      expectIsYahtzee(program, allAlike(), true);
      expectIsYahtzee(program, [ALL_DIFFERENT], false);
    });
  });

  test("isYahtzee is false when one die differs", () => {
    rule("five-alike");
    orWithItsOwnDice(() => {
      const program = loadToAsk("isYahtzee");
      expectIsYahtzee(program, allButOneAlike(), false);
      if (!allAlike().some((faces) => saysYahtzee(program, faces))) expectIsYahtzee(program, [YAHTZEE.faces], true);
    });
  });
});

describe("game", () => {
  test("a new Yahtzee has a first Turn", () => {
    rule("rounds");
    expectFirstTurn();
  });

  test("nextRound makes a new Turn", () => {
    rule("rounds");
    expectNewTurnEachRound();
  });

  test("main shows the game, and waits for the player", () => {
    rule("main");
    const { drewDice, isSteadyOverFrames, isSteadyOverTicks } = startMain().game.watchWithoutInput();
    if (!drewDice) failMain("onDraw drew no dice", "In onDraw, call draw() on your Yahtzee.");
    explain({ Tried: "main(), with no click and no key", Expected: "the dice stay as they are" });
    const hint = "onDraw is called again and again, and must only draw. Make the Yahtzee once, before startGame.";
    if (!isSteadyOverFrames) failMain("each drawing showed another Turn", hint, "design");
    if (!isSteadyOverTicks) failMain("they were thrown again as time passed", "This game needs no onTick.", "central");
  });

  test("a click or a key starts the next round", () => {
    rule("main");
    const [{ canvas, game }, fresh] = [startMain(), startMain()];
    explain({ Tried: "main(), and then clicks and keys", Expected: "a click or a key brings the dice of a new round" });
    if (!canvas.handles("onClick") && !canvas.handles("onKey"))
      failMain("startGame was given no onClick and no onKey", "Add an onClick or an onKey that calls nextRound().");
    // Any one key will do, and a game may want the click on a button or on a die.
    const inputs = [...likelyInputs(canvas.frame()), ...OTHER_KEYS];
    const hint = "Write () => game.nextRound(), with the arrow and the brackets, for the game that onDraw draws.";
    if (!game.someInputStartsRounds(inputs)) failMain("no new round was drawn", hint);
    if (fresh.game.callsNextRoundWithoutGame())
      failMain("one of them calls nextRound without its game", hint, "design");
  });

  test("the game can be played as it was handed in", () => {
    weigh(0);
    rule("playable");
    expectEveryRun(expectPlayable);
  });
});

describe("drawing", () => {
  test("Dice.draw draws the image of its face", () => {
    rule("picture");
    expectImageOfEachFace();
  });

  test("Dice.draw draws at the place and width that it is given", () => {
    rule("picture");
    expectDrawnWhereTold();
  });

  test("Turn.draw lets each of its five Dice draw itself", () => {
    rule("layout");
    expectEachDieDrawn(drawTurn());
  });

  test("Turn.draw keeps the dice apart, and on the canvas", () => {
    rule("layout");
    expectDiceApart(drawTurn());
  });

  test("Yahtzee.draw draws the Turn of this round", () => {
    rule("this-round");
    expectDrawsEachRound();
  });

  test("the caption says Yahtzee only when one was thrown", () => {
    rule("caption");
    expectCaptionOnlyForYahtzee("separate games");
  });

  test("with the bonus done, the caption names the combination", () => {
    rule("caption", "minor");
    const isDone = EXAMPLES.every(({ name }, index) => isName(ownNames()?.[index], name));
    if (!isDone) voidCheck("This is checked once the bonus is done.");
    for (const [index, screen] of screensOf(OTHER_EXAMPLES, "one game").entries()) {
      const { name, faces } = OTHER_EXAMPLES[index];
      if (timesIn(screen.shown, name) > 0) continue;
      explain({ Tried: `draw() on a Yahtzee whose Turn shows ${faces.join(" ")}` });
      const hint = "You have done the bonus, so show what determineCombination() returns.";
      fail({ Expected: `a caption that holds "${name}"`, Got: quoted(screen), hint, at: "Yahtzee.draw" });
    }
  });
});

describe("combinations", () => {
  test("determineCombination names the examples in the spec", () => {
    // The points are earned combination by combination, on all the throws.
    weigh(0);
    unlessTurnIsToBlame("determineCombination", () => expectNames(EXAMPLES));
  });
});
