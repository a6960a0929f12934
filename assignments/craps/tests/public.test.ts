import { expectEveryRun, explain, fail, passes, printed, rule, weigh } from "rollcall/testing";
import { expectFacesOneToSix } from "./die.js";
import { expectCounts, expectOutcomes, HINTS, lost, usesRollDie, won } from "./game.js";
import { expectEachGamePlayed, expectEachGameReported, expectTotalsReported, FUNCTIONS, runPlaying } from "./main.js";
import { loadCraps } from "./program.js";
import { expectFraction, expectGameLine, expectReadsNumber, expectTotals, HOW_TO_ASK } from "./text.js";

describe("rollDie", () => {
  beforeEach(() => rule("die"));
  test("rollDie gives the whole numbers from 1 to 6", () => expectFacesOneToSix());
});

describe("playGame", () => {
  test("playGame wins on a first roll of 7", () => {
    rule("first-roll");
    expectOutcomes([won([3, 4])], HINTS.firstRollWins);
  });
  test("playGame loses on a first roll of 2", () => {
    rule("first-roll");
    expectOutcomes([lost([1, 1])], HINTS.firstRollLoses);
  });
  // These three are the plainest games with a point. A program that gets one wrong gets most games wrong.
  test("playGame wins when the point comes again", () => {
    rule("point", "central");
    expectOutcomes([won([2, 4], [5, 1])], HINTS.pointWins);
  });
  test("playGame loses on a 7 once the point is set", () => {
    rule("point", "central");
    expectOutcomes([lost([2, 4], [5, 2])], HINTS.sevenLoses);
  });
  test("playGame keeps rolling until the point or a 7", () => {
    rule("point", "central");
    expectOutcomes([won([4, 4], [2, 3], [6, 4], [2, 6])], HINTS.rollOn);
  });
  test("playGame counts its rolls", () => {
    rule("roll-count");
    expectCounts([won([3, 4]), lost([4, 4], [2, 3], [1, 6])]);
  });
  test("playGame rolls with rollDie", () => {
    rule("uses-die");
    weigh(0);
    // A rollDie under another name, and a playGame that does not play, have their own checks to fail.
    if (usesRollDie() || !loadCraps().has("rollDie") || !passes(() => expectCounts([won([3, 4])]))) return;
    const hint = "Call rollDie() for each die, so that the program has one place where a die is rolled.";
    explain({ Tried: "playGame()", Expected: "two calls of rollDie for each roll" });
    fail({ Got: "it rolls dice of its own", hint, at: "playGame" });
  });
});

describe("inputNumberOfGames", () => {
  beforeEach(() => rule("input"));
  test("inputNumberOfGames asks a question", () => {
    const craps = loadCraps();
    explain({ Tried: "inputNumberOfGames()", Expected: "a question on the screen, and then a wait for the answer" });
    const ending = craps.endingOf(() => craps.code.inputNumberOfGames());
    if (ending !== "end-of-input") fail({ Got: "it never waited for an answer", hint: HOW_TO_ASK });
    const hint = 'Give readLine the question: readLine("Enter the number of games to play -> ").';
    if (craps.output.trim() === "") fail({ Got: "it waited, with nothing on the screen", hint, severity: "minor" });
  });
  test("inputNumberOfGames returns the answer as a number", () => expectReadsNumber(3));
});

describe("outputGameResult", () => {
  beforeEach(() => rule("game-line"));
  test("outputGameResult prints a win", () => expectGameLine(1, { won: true, rolls: 1 }));
  test("outputGameResult prints a loss", () => expectGameLine(2, { won: false, rolls: 8 }));
});

describe("outputGameStats", () => {
  test("outputGameStats prints the games won and lost", () => {
    rule("totals");
    expectTotals(3, 1);
  });
  test("outputGameStats prints the fraction won", () => {
    rule("fraction");
    expectFraction(3, 1);
  });
});

describe("main", () => {
  beforeEach(() => rule("main"));
  const inThreeGames = runPlaying([
    { won: true, rolls: 1 },
    { won: false, rolls: 8 },
    { won: false, rolls: 5 },
  ]);
  test("main uses the other functions", () => {
    rule("main", "design");
    weigh(4);
    inThreeGames(({ calls, declared }) => {
      const uncalled = FUNCTIONS.filter((name) => calls[name].length === 0);
      // One function under a misspelt name has paid for that already.
      if (uncalled.length === 0 || (uncalled.length === 1 && !declared.includes(uncalled[0]))) return;
      const hint = "Each job has its function. main calls them, in the right order, and does not do their work itself.";
      fail({
        Expected: `calls of ${FUNCTIONS.join(", ")}`,
        Got: `no call of ${uncalled.join(", ")}`,
        hint,
        at: "main",
      });
    });
  });
  test("main plays as many games as the user asks for", () => inThreeGames(expectEachGamePlayed));
  test("main reports each game, numbered from 1", () => inThreeGames(expectEachGameReported));
  test("main ends with the totals", () => inThreeGames(expectTotalsReported));
  test("the whole program runs, with your own functions", () => {
    rule("playable");
    weigh(0);
    expectEveryRun((seed) => {
      const craps = loadCraps(seed);
      craps.type("10", "10");
      explain({ Tried: "the whole program, answering 10", Expected: "ten games, and then the totals" });
      craps.run();
      if (craps.events.some(({ kind, text }) => kind === "printed" && /\d/.test(text))) return;
      const hint = "Mend the other failed checks first, and then run the program yourself.";
      fail({ Got: printed(craps.transcript), hint, at: "main" });
    });
  });
});
