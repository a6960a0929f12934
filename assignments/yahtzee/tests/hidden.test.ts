import { explain, fail, rule, show, weigh, type Failure } from "rollcall/testing";
import { orWithItsOwnDice, unlessTurnIsToBlame } from "./combinations.js";
import { expectOwnFace, isDiceSound } from "./dice.js";
import { expectCaptionOnlyForYahtzee, quoted, screensOf, timesIn } from "./game.js";
import { closely, expectAlwaysNamed, expectIsYahtzeeAlwaysRight, expectIsYahtzeeOnlyLooks } from "./hidden-turn.js";
import { areSameFaces, CHANCE, EXAMPLES } from "./program.js";
import { expectEveryDieRolled, expectFiveFaces, fiveDiceHint, getValuesSeverity, loadWithWorkingDice } from "./turn.js";

describe("dice", () => {
  test("each Dice keeps a face of its own", () => {
    rule("face");
    expectOwnFace();
  });
});

describe("turn", () => {
  test("a Turn has five Dice, and getValues returns their faces", () => {
    rule("five-dice");
    const turns = closely(loadWithWorkingDice()).findDice(10, isDiceSound());
    explain({ Tried: "new Turn()", Expected: "five Dice objects, whose faces getValues() returns" });
    const failWith = (Got: string, hint: string, more?: Failure): never => fail({ Got, hint, at: "Turn", ...more });
    for (const { values, faces, isHidden } of turns) {
      if (isHidden && faces.length === 0) return expectFiveFaces();
      if (faces.length === 0)
        failWith("no Dice was used", "Let five Dice do the rolling, with new Dice().", { severity: "design" });
      if (faces.length === 1) failWith("1 Dice", fiveDiceHint());
      if (faces.length < 5) failWith(`${faces.length} Dice`, "Count the turns of the loop that makes them.");
      if (faces.length > 5 || areSameFaces(values, faces)) continue;
      const Got = `the Dice show ${faces.join(" ")}, but getValues() gave ${show(values)}`;
      failWith(Got, "Ask each of the five Dice with getValue().", {
        severity: getValuesSeverity(),
        at: "Turn.getValues",
      });
    }
  });

  test("a Turn keeps its faces", () => {
    rule("five-dice");
    const turns = closely(loadWithWorkingDice()).lookAroundAnotherTurn(10);
    for (const { first, second, later } of turns) {
      if (!Array.isArray(first) || first.length === 0) return expectFiveFaces([first]);
      const expectSame = (Tried: string, again: unknown, hint: string, at: string): void => {
        explain({ Tried, Expected: "the same faces both times" });
        if (!areSameFaces(again, first)) fail({ Got: `${show(first)}, then ${show(again)}`, hint, at });
      };
      const rolls = "getValues must only look: ask each Dice with getValue(), and start from an empty array each time.";
      expectSame("getValues() twice on one Turn", second, rolls, "Turn.getValues");
      const shares = "Each Turn needs Dice of its own, in a field that is not static.";
      expectSame("getValues() on one Turn, before and after another is made", later, shares, "Turn");
    }
    // Faces that never change are not kept either.
    if (new Set(turns.map(({ first }) => String(first))).size === 1) expectEveryDieRolled();
  });
});

describe("isYahtzee", () => {
  test("isYahtzee is right for all 7,776 throws", () => {
    rule("five-alike");
    weigh(2);
    orWithItsOwnDice(() => {
      expectIsYahtzeeAlwaysRight();
      expectIsYahtzeeOnlyLooks();
    });
  });
});

describe("drawing", () => {
  test("the caption follows the game from round to round", () => {
    rule("caption");
    expectCaptionOnlyForYahtzee("one game");
  });

  test("the caption comes from isYahtzee or determineCombination", () => {
    rule("caption", "design");
    const [plain, claimed] = screensOf([CHANCE, { name: "Yahtzee", faces: CHANCE.faces }], "separate games");
    if (timesIn(claimed.shown) > timesIn(plain.shown)) return;
    expectCaptionOnlyForYahtzee("separate games");
    const dice = CHANCE.faces.join(" ");
    explain({ Tried: `draw() for ${dice}, with a Turn whose methods were made to answer that it is a Yahtzee` });
    const Expected = 'a caption that believes it, and holds "Yahtzee"';
    const hint = "Ask the Turn, with isYahtzee or determineCombination, and do not compare the dice again yourself.";
    fail({ Expected, Got: quoted(claimed), hint, at: "Yahtzee.draw" });
  });
});

describe("combinations", () => {
  test.each(EXAMPLES.map(({ name }) => name))('determineCombination finds every "%s"', (name) =>
    unlessTurnIsToBlame("determineCombination", () => expectAlwaysNamed(name)),
  );
});
