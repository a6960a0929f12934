import { checkCallGraph } from "rollcall/testing";
import { checkMolesAreDrawn } from "./drawing-checks.js";
import { checkButtonBounds, checkButtonsAnswerToTheirEdges, checkButtonsAreDrawn } from "./hidden-buttons.js";
import { checkNewGameAfterTheEnd } from "./hidden-buttons.js";
import { checkGameEnds, checkOverIsOver } from "./hidden-game-over.js";
import { checkMainPassesClicks, checkMainTicksAndDraws } from "./hidden-main.js";
import { checkKindsLookDifferent, checkMolesKeepComing, checkMolesSpread } from "./hidden-moles.js";
import { checkEmptySquares, checkLaterMoles } from "./hidden-whacking.js";
import { checkStrayClicks, isOneIn } from "./stray-checks.js";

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
    checkMolesAreDrawn([{ place: "top right" }, { place: "bottom left" }]));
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
  test("New game works when the game is over", checkNewGameAfterTheEnd);
  test("the buttons are drawn, and answer, where buttonBounds says", () => {
    checkButtonsAnswerToTheirEdges();
    checkButtonsAreDrawn();
  });
});

describe("stray-clicks", () => {
  test("clicks anywhere else change nothing", () => {
    // The first sample is dense enough to land on any button that is not drawn.
    checkStrayClicks("playing", (stray) => !stray.beside && isOneIn(5, stray));
    checkStrayClicks("over", (stray) => !stray.beside && isOneIn(41, stray));
  });
});
