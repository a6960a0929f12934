import { explain, fail, weigh } from "rollcall/testing";
import { expectFacesOneToSix } from "./die.js";
import { expectCounts, expectOutcomes, lost, RULES, won } from "./game.js";
import { expectEachGamePlayed, expectEachGameReported, expectTotalsReported, FUNCTIONS, runPlaying } from "./main.js";
import { loadCraps } from "./program.js";
import { expectFraction, expectGameLine, expectReadsNumber, expectTotals, HOW_TO_ASK } from "./text.js";

describe("rollDie", () => {
  test("rollDie gives the whole numbers from 1 to 6", () => expectFacesOneToSix());
});

describe("playGame", () => {
  test("playGame wins on a first roll of 7", () => expectOutcomes([won([3, 4])], RULES.firstRollWins));
  test("playGame loses on a first roll of 2", () => expectOutcomes([lost([1, 1])], RULES.firstRollLoses));
  test("playGame wins when the point comes again", () => expectOutcomes([won([2, 4], [5, 1])], RULES.pointWins));
  test("playGame loses on a 7 once the point is set", () => expectOutcomes([lost([2, 4], [5, 2])], RULES.sevenLoses));
  test("playGame keeps rolling until the point or a 7", () =>
    expectOutcomes([won([4, 4], [2, 3], [6, 4], [2, 6])], RULES.rollOn));
  test("playGame counts its rolls", () => expectCounts([won([3, 4]), lost([4, 4], [2, 3], [1, 6])]));
});

describe("inputNumberOfGames", () => {
  test("inputNumberOfGames asks a question", () => {
    const craps = loadCraps();
    explain({ Tried: "inputNumberOfGames()", Expected: "a question on the screen, and then a wait for the answer" });
    const ending = craps.endingOf(() => craps.code.inputNumberOfGames());
    if (ending !== "end-of-input") fail({ Got: "it never waited for an answer", hint: HOW_TO_ASK });
    const hint = 'Give readLine the question: readLine("Enter the number of games to play -> ").';
    if (craps.output.trim() === "") fail({ Got: "it waited, with nothing on the screen", hint });
  });
  test("inputNumberOfGames returns the answer as a number", () => expectReadsNumber(3));
});

describe("outputGameResult", () => {
  test("outputGameResult prints a win", () => expectGameLine(1, { won: true, rolls: 1 }));
  test("outputGameResult prints a loss", () => expectGameLine(2, { won: false, rolls: 8 }));
});

describe("outputGameStats", () => {
  test("outputGameStats prints the games won and lost", () => expectTotals(3, 1));
  test("outputGameStats prints the fraction won", () => expectFraction(3, 1));
});

describe("main", () => {
  const inThreeGames = runPlaying([
    { won: true, rolls: 1 },
    { won: false, rolls: 8 },
    { won: false, rolls: 5 },
  ]);
  test("main uses the other functions", () => {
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
});
