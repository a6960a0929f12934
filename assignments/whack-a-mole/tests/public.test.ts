import {
  checkGraphIsReadable,
  codeHas,
  counted,
  explain,
  fail,
  firstHint,
  load,
  rule,
  show,
  voidCheck,
} from "rollcall/testing";
import type * as Board from "./board.sandbox.js";
import { cornerMisses, EDGE_HINT, emptyClicks, expectNewGame, expectQuit, failClick, FIND_HINT } from "./clicks.js";
import {
  hitMole,
  hittingWorks,
  livesLost,
  missCostsALife,
  requireWhacking,
  scored,
  severityOfMisses,
} from "./clicks.js";
import { expectLivesShown, expectMolesDrawn, expectScoresShown } from "./drawing.js";
import { board, expectOwnPlaces, nameOf, NO_MOLE_HINT, showStatus, ticking, watchMoles } from "./program.js";
import { expectNoChange, isOneIn } from "./stray-clicks.js";

describe("call-graph", () => {
  test("the graph can be read (whether it is right is checked after you hand it in)", () =>
    checkGraphIsReadable("call-graph.txt"));
});

describe("board", () => {
  test("newGame starts with squares, no score and some lives", () => {
    rule("start");
    explain({ Tried: "newGame()", Expected: 'score 0, at least one life, state "playing"' });
    const { status, board } = load().use<typeof Board>("./board.sandbox.js").readNewGame();
    if (!status) fail({ Got: `it returned ${show(status)}`, hint: "Hand the new Game back with return." });
    if (status.score !== 0 || !(status.lives >= 1) || status.state !== "playing") {
      fail({ Got: showStatus(status), hint: "Check the values in the object that newGame returns." });
    }

    const hint = "Make an array for each row, and put a Square in every place of it.";
    explain({
      Tried: "newGame()",
      Expected: "a board with several squares, each with all four fields of a Square",
      hint,
    });
    const squares = board.flat();
    if (squares.length < 2 || board.some((line) => line.length === 0)) fail({ Got: `the board ${show(board)}` });
    for (const [row, line] of board.entries()) {
      for (const [column, square] of line.entries()) {
        const types = [square?.hasMole, square?.isGood, square?.ticksLeft, square?.whacked].map((it) => typeof it);
        if (types.join() !== "boolean,boolean,number,boolean")
          fail({ Got: `${nameOf({ row, column })} is ${show(square)}` });
      }
    }
    if (squares.length > 8 && squares.every(({ hasMole }) => hasMole)) {
      const hint = "Start each square with hasMole false. It is tick that brings the moles up.";
      fail({ Expected: "a board with room for moles to come up", Got: "a mole in every square", hint });
    }
  });

  test("squareBounds gives every square its own place on the screen", () => {
    rule("places");
    explain({ Tried: "squareBounds for every square", Expected: "each has cells of its own, on the 80 x 24 screen" });
    expectOwnPlaces("squareBounds");
  });

  test("newGame shares no square, within a game or between games", () => {
    rule("own-squares");
    explain({ Tried: "newGame(), then ticks until a mole is up", Expected: "the mole is in one square of one game" });
    const { positions, isInNextGame } = board.followOneSquare();
    if (positions.length > 1) {
      const fill = codeHas(/\.fill\(/) ? " fill puts the same one in every place." : "";
      fail({
        Got: `${nameOf(positions[0])} and ${nameOf(positions[1])} are the same object, so a mole in one is in both`,
        hint: `Make a new array for each row and a new object for each square.${fill}`,
        at: "newGame",
      });
    }
    const hint = "Build the board inside newGame, so that each game gets its own.";
    if (isInNextGame)
      fail({ Got: "the next newGame() had the very same squares", hint, at: "newGame", severity: "wrong" });
  });
});

describe("moles", () => {
  test("moles start to come up within 100 ticks", () => {
    rule("arrivals");
    explain({ Tried: "100 ticks in each of many new games", Expected: "a mole comes up within 100 ticks" });
    const { prompt, late, isUsuallyLate } = ticking.timeFirstMoles();
    const hint =
      prompt === 0 ? `${NO_MOLE_HINT} If you do, do it sooner.` : "Make a new mole more likely in each tick.";
    if (isUsuallyLate) fail({ Got: `no mole came in ${late} of ${prompt + late} games`, hint, at: "tick" });
  });

  test("moles are drawn in their squares", () => {
    rule("moles-drawn");
    expectMolesDrawn([{ kind: "bad", gone: true }, { kind: "good", gone: true }, { place: "inner" }]);
  });

  test("moles go down again", () => {
    const { stuck, departures } = watchMoles("every mole goes down again");
    rule("stays", "central");
    const hint = "In every tick, take 1 from the ticksLeft of every mole, and set hasMole to false when none is left.";
    if (stuck) {
      fail({
        Got: `the mole in ${nameOf(stuck)} was still up after ${stuck.ticks} ticks, with ticksLeft ${stuck.ticksLeft}`,
        hint: stuck.ticksLeft <= 0 ? "When ticksLeft is 0 or less, set hasMole to false." : hint,
        at: "tick",
      });
    }
    if (departures === 0) fail({ Got: "no mole ever went down", hint, at: "tick" });
  });

  test("moles stay up for different lengths of time", () => {
    const { stays, departures } = watchMoles("some moles stay up longer than others");
    // No player can hit a mole that is gone in a fifth of a second.
    rule("stays", stays[0] <= 2 ? "central" : "wrong");
    if (departures === 0) voidCheck("Your moles do not go down yet.");
    if (stays.length > 1 || departures < 100) return;
    const hint = firstHint(
      stays[0] === 1 && "Give each new mole a random ticksLeft, long enough for a player to hit it.",
      "Use Math.random() to choose each new mole's ticksLeft.",
    );
    fail({ Got: `all ${departures} moles stayed up for ${counted(stays[0], "tick")}`, hint, at: "tick" });
  });

  test("moles are sometimes good and sometimes bad", () => {
    const { good, bad, rareKind } = watchMoles("at least one mole in ten is good, and at least one in ten is bad");
    rule("kinds", bad === 0 ? "central" : "wrong");
    const hint = firstHint(
      good > 0 && bad > 0 && `Make ${rareKind} moles more likely.`,
      "Choose isGood anew for each mole that comes up. Math.random() < 0.3 is true three times in ten.",
    );
    if (rareKind) fail({ Got: `${good} good moles and ${bad} bad ones`, hint, at: "tick" });
  });
});

describe("whacking", () => {
  test("whacking a bad mole raises the score", () => {
    rule("bad-moles", "central");
    const { hit } = hitMole("bad");
    if (scored(hit) && livesLost(hit) <= 0) return;
    if (hit.mayLackFields && (hit.isMarked || livesLost(hit) > 0)) voidCheck("tick brought up no bad mole to hit.");
    const hint = firstHint(
      livesLost(hit) > 0 && "Check the test of isGood. It is a good mole that costs a life.",
      Number.isNaN(hit.after.score) && "Something that was added to the score is not a number.",
      hit.isMarked && "The mole was hit. Now add its points to game.score.",
      `${FIND_HINT} x goes with the column, and y with the row.`,
    );
    failClick(hit, "a bad mole", "the score goes up, and no life is lost", hint);
  });

  test("whacking a good mole costs a life", () => {
    rule("good-moles");
    const { hit } = hitMole("good");
    if (livesLost(hit) === 1 && !scored(hit)) return;
    if (hit.mayLackFields && (hit.isMarked || hittingWorks("bad"))) voidCheck("tick brought up no good mole to hit.");
    const hint = firstHint(
      scored(hit) && "Only a bad mole brings points. Test isGood with if and else.",
      livesLost(hit) > 1 && "Take just one life for one click.",
      `${hit.isMarked ? "" : `${FIND_HINT} `}If its mole is good, take 1 from game.lives.`,
    );
    failClick(hit, "a good mole", "one life fewer, and no more points", hint);
  });

  test("whacking the same mole again does not count", () => {
    rule("no-mole");
    requireWhacking();
    for (const kind of ["bad", "good"] as const) {
      const { hit, again } = hitMole(kind);
      // Once its mole is hit, a square may cost what an empty one does.
      const wrong = again.find(
        (it) => scored(it) || (livesLost(it) > 0 && emptyClicks().length > 0 && !missCostsALife()),
      );
      const hint = "When a mole is hit, set whacked to true or hasMole to false, and test that before you count a hit.";
      if (wrong) failClick({ ...hit, ...wrong }, `the ${kind} mole that was just hit`, "it does not count again", hint);
    }
  });

  test("whacking works in every square, up to its edges", () => {
    rule("aim");
    requireWhacking();
    explain({ Tried: "clicks on moles in the corners of the board" });
    const misses = cornerMisses();
    const [inMiddle, onEdge] = [misses.find(({ cell }) => cell === "middle"), misses[0]];
    if (onEdge) rule("aim", severityOfMisses(inMiddle !== undefined));
    const loopHint = "Check that your loops reach every row and every column, and that you do not swap the two.";
    if (inMiddle) failClick(inMiddle, `a ${inMiddle.kind} mole`, "the mole is hit", loopHint);
    const edgeHint = `${EDGE_HINT} Check too that your loops reach this square.`;
    if (onEdge) failClick(onEdge, `the ${onEdge.cell} cell of a ${onEdge.kind} mole`, "the mole is hit", edgeHint);
  });
});

describe("status-bar", () => {
  test("the status bar shows the score", () => {
    rule("score-shown");
    expectScoresShown([37, 865]);
  });
  test("the status bar shows the lives", () => {
    rule("lives-shown");
    expectLivesShown();
  });
});

describe("buttons", () => {
  test("New game resets the game", () => {
    rule("new-game");
    expectNewGame("playing");
  });

  test('Quit sets the state to "quit"', () => {
    rule("quit");
    expectQuit("playing");
    rule("buttons-at-the-end");
    expectQuit("over");
  });
});

describe("stray-clicks", () => {
  test("clicks just outside the board or a button change nothing", () => {
    rule("stray-clicks");
    expectNoChange("playing", (stray) => (stray.beside === "the board" ? isOneIn(3, stray) : !!stray.beside));
  });
});
