import { checkCallGraph } from "rollcall/testing";
import { checkButtonBounds } from "./board-checks.js";
import { checkButtonsAreWhereTheySay, checkNewGameButton } from "./button-checks.js";
import { checkKindsLookDifferent, checkMolesAreDrawn } from "./drawing-checks.js";
import { checkGameEnds, checkLaterMoles, checkOverIsOver } from "./hidden-long-games.js";
import { checkMainPassesClicks, checkMainTicksAndDraws } from "./hidden-main.js";
import { checkMolesKeepComing, checkMolesSpread } from "./mole-checks.js";
import { checkStrayClicks } from "./stray-checks.js";
import { checkEmptySquares } from "./whacking-checks.js";

describe("call-graph", () => {
  test("the graph has every box, and no other", () => checkCallGraph("call-graph.txt", "whack-a-mole.ts", "boxes"));
  test("the graph has every arrow, and no other", () => checkCallGraph("call-graph.txt", "whack-a-mole.ts", "arrows"));
});

describe("board", () => {
  test("buttonBounds gives both buttons their own place on the screen", checkButtonBounds);
});

describe("moles", () => {
  test("moles keep coming, at different times", checkMolesKeepComing);
  test("moles come up all over the board", checkMolesSpread);
  test("moles are drawn in the corners of the board too", () =>
    checkMolesAreDrawn([{ corner: "top right" }, { corner: "bottom left" }]));
  test("moles look different when they are good", checkKindsLookDifferent);
  test("moles are moved and drawn by main", checkMainTicksAndDraws);
});

describe("whacking", () => {
  test("whacking an empty square brings no points", checkEmptySquares);
  test("whacking works for mole after mole, also in the same square", checkLaterMoles);
  test("whacking ends the game when no life is left", checkGameEnds);
  test("whacking stops once the game is over", checkOverIsOver);
  test("handleClick gets its clicks from main", checkMainPassesClicks);
});

describe("buttons", () => {
  test("New game works when the game is over", () => checkNewGameButton("over"));
  test("the buttons are drawn, and answer, where buttonBounds says", checkButtonsAreWhereTheySay);
});

describe("stray-clicks", () => {
  test("clicks anywhere else change nothing", () => checkStrayClicks("elsewhere"));
});
