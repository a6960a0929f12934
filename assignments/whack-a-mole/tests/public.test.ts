// The checks play the game with scenarios: start at player.ts to see how.
import { checkGraphIsReadable } from "rollcall/testing";
import { checkNewGame, checkSquareBounds, checkSquaresAreSeparate } from "./board-checks.js";
import { checkNewGameButton, checkQuitButton } from "./button-checks.js";
import { checkMolesAreDrawn } from "./drawing-checks.js";
import { checkBothKinds, checkFirstMoleComes, checkMolesGoDown, checkStaysDiffer } from "./mole-checks.js";
import { checkLivesAreShown, checkScoreIsShown } from "./status-checks.js";
import { checkStrayClicks, isOneIn } from "./stray-checks.js";
import { checkBadMoleScores, checkCountsOnce, checkEveryCellCounts, checkGoodMoleCosts } from "./whacking-checks.js";

describe("call-graph", () => {
  test("the graph can be read (whether it is right is checked after you hand it in)", () =>
    checkGraphIsReadable("call-graph.txt"));
});

describe("board", () => {
  test("newGame starts with squares, no score and some lives", checkNewGame);
  test("squareBounds gives every square its own place on the screen", checkSquareBounds);
  test("newGame shares no square, within a game or between games", checkSquaresAreSeparate);
});

describe("moles", () => {
  test("moles start to come up within 100 ticks", checkFirstMoleComes);
  test("moles are drawn in their squares", () =>
    checkMolesAreDrawn([{ kind: "bad", gone: true }, { kind: "good", gone: true }, { place: "inner" }]));
  test("moles go down again", checkMolesGoDown);
  test("moles stay up for different lengths of time", checkStaysDiffer);
  test("moles are sometimes good and sometimes bad", checkBothKinds);
});

describe("whacking", () => {
  test("whacking a bad mole raises the score", checkBadMoleScores);
  test("whacking a good mole costs a life", checkGoodMoleCosts);
  test("whacking the same mole again does not count", checkCountsOnce);
  test("whacking works in every square, up to its edges", checkEveryCellCounts);
});

describe("status-bar", () => {
  test("the status bar shows the score", () => checkScoreIsShown([37, 865]));
  test("the status bar shows the lives", checkLivesAreShown);
});

describe("buttons", () => {
  test("New game resets the game", () => checkNewGameButton("playing"));
  test('Quit sets the state to "quit"', checkQuitButton);
});

describe("stray-clicks", () => {
  test("clicks just outside the board or a button change nothing", () =>
    checkStrayClicks(
      "playing",
      (stray) => stray.beside !== undefined && isOneIn(stray.beside === "the board" ? 3 : 1, stray),
    ));
});
