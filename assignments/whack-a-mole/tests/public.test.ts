import { checkGraphIsReadable } from "rollcall/testing";
import { checkNewGame, checkSquareBounds } from "./board-checks.js";
import { checkNewGameButton, checkQuitButton } from "./button-checks.js";
import { checkMolesAreDrawn } from "./drawing-checks.js";
import { checkBothKinds, checkFirstMoleComes, checkMolesGoDown, checkStaysDiffer } from "./mole-checks.js";
import { checkLivesAreShown, checkScoreIsShown } from "./status-checks.js";
import { checkStrayClicks } from "./stray-checks.js";
import { checkBadMoleScores, checkCountsOnce, checkGoodMoleCosts } from "./whacking-checks.js";

describe("call-graph", () => {
  test("can be read (whether it is right is checked after you hand it in)", () =>
    checkGraphIsReadable("call-graph.txt"));
});

describe("board", () => {
  test("starts with squares, no score and some lives", checkNewGame);
  test("gives every square its own place on the screen", checkSquareBounds);
});

describe("moles", () => {
  test("start to come up within 100 ticks", checkFirstMoleComes);
  test("are drawn in their squares", () =>
    checkMolesAreDrawn([false, true].map((isGood) => ({ isGood, waits: true }))));
  test("go down again", checkMolesGoDown);
  test("stay up for different lengths of time", checkStaysDiffer);
  test("are sometimes good and sometimes bad", checkBothKinds);
});

describe("whacking", () => {
  test("a bad mole raises the score", checkBadMoleScores);
  test("a good mole costs a life", checkGoodMoleCosts);
  test("the same mole again does not count", checkCountsOnce);
});

describe("status-bar", () => {
  test("shows the score", () => checkScoreIsShown([37, 865]));
  test("shows the lives", checkLivesAreShown);
});

describe("buttons", () => {
  test("New game resets the game", () => checkNewGameButton("playing"));
  test('Quit sets the state to "quit"', checkQuitButton);
});

describe("stray-clicks", () => {
  test("just outside the board or a button change nothing", () => checkStrayClicks("beside"));
});
