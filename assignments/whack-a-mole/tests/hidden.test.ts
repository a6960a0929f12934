import { checkCallGraph } from "rollcall/testing";
import { checkButtonBounds, checkSquaresAreSeparate } from "./board-checks.js";
import { checkButtonsAreWhereTheySay, checkNewGameButton } from "./button-checks.js";
import { checkKindsLookDifferent, checkMolesAreDrawn } from "./drawing-checks.js";
import { checkGameEnds, checkLaterMoles, checkOverIsOver } from "./hidden-long-games.js";
import { checkMainPassesClicks, checkMainTicksAndDraws } from "./hidden-main.js";
import { checkMolesKeepComing, checkMolesSpread } from "./mole-checks.js";
import { checkStrayClicks } from "./stray-checks.js";
import { checkEmptySquares, checkEveryCellCounts } from "./whacking-checks.js";

describe("call-graph", () => {
  test("has every box, and no other", () => checkCallGraph("call-graph.txt", "whack-a-mole.ts", "boxes"));
  test("has every arrow, and no other", () => checkCallGraph("call-graph.txt", "whack-a-mole.ts", "arrows"));
});

describe("board", () => {
  test("shares no square, within a game or between games", checkSquaresAreSeparate);
  test("gives both buttons their own place on the screen", checkButtonBounds);
});

describe("moles", () => {
  test("keep coming, at different times", checkMolesKeepComing);
  test("come up all over the board", checkMolesSpread);
  test("are drawn in the corners of the board too", () =>
    checkMolesAreDrawn([{ corner: "top right" }, { corner: "bottom left" }]));
  test("look different when they are good", checkKindsLookDifferent);
  test("are moved and drawn by main", checkMainTicksAndDraws);
});

describe("whacking", () => {
  test("works in every square, up to its edges", checkEveryCellCounts);
  test("an empty square brings no points", checkEmptySquares);
  test("works for mole after mole, also in the same square", checkLaterMoles);
  test("ends the game when no life is left", checkGameEnds);
  test("stops once the game is over", checkOverIsOver);
  test("gets its clicks from main", checkMainPassesClicks);
});

describe("buttons", () => {
  test("New game works when the game is over", () => checkNewGameButton("over"));
  test("are drawn, and answer, where buttonBounds says", checkButtonsAreWhereTheySay);
});

describe("stray-clicks", () => {
  test("anywhere else change nothing", () => checkStrayClicks("elsewhere"));
});
