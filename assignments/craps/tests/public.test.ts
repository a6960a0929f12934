import { weigh } from "rollcall/testing";
import { checkRange } from "./die-checks.js";
import { checkCounts, checkOutcomes, HINTS, lost, won } from "./game-checks.js";
import { mainPlaying, playsEachGame, reportsEachGame, reportsTotals, usesTheFunctions } from "./main-checks.js";
import { checkFraction, checkGameLine, checkPrompts, checkReadsNumber, checkTotals } from "./text-checks.js";

describe("rollDie", () => {
  test("rollDie gives the whole numbers from 1 to 6", checkRange);
});

describe("playGame", () => {
  test("playGame wins on a first roll of 7", () => checkOutcomes([won([3, 4])], HINTS.firstRollWins));
  test("playGame loses on a first roll of 2", () => checkOutcomes([lost([1, 1])], HINTS.firstRollLoses));
  test("playGame wins when the point comes again", () => checkOutcomes([won([2, 4], [5, 1])], HINTS.pointWins));
  test("playGame loses on a 7 once the point is set", () => checkOutcomes([lost([2, 4], [5, 2])], HINTS.sevenLoses));
  test("playGame keeps rolling until the point or a 7", () => {
    checkOutcomes([won([4, 4], [2, 3], [6, 4], [2, 6])], HINTS.rollOn);
  });
  test("playGame counts its rolls", () => checkCounts([won([3, 4]), lost([4, 4], [2, 3], [1, 6])]));
});

describe("inputNumberOfGames", () => {
  test("inputNumberOfGames asks a question", checkPrompts);
  test("inputNumberOfGames returns the answer as a number", () => checkReadsNumber(3));
});

describe("outputGameResult", () => {
  test("outputGameResult prints a win", () => checkGameLine(1, { won: true, rolls: 1 }));
  test("outputGameResult prints a loss", () => checkGameLine(2, { won: false, rolls: 8 }));
});

describe("outputGameStats", () => {
  test("outputGameStats prints the games won and lost", () => checkTotals(3, 1));
  test("outputGameStats prints the fraction won", () => checkFraction(3, 1));
});

describe("main", () => {
  const checkMain = mainPlaying([
    { won: true, rolls: 1 },
    { won: false, rolls: 8 },
    { won: false, rolls: 5 },
  ]);
  test("main uses the other functions", () => {
    weigh(4);
    checkMain(usesTheFunctions);
  });
  test("main plays as many games as the user asks for", () => checkMain(playsEachGame));
  test("main reports each game, numbered from 1", () => checkMain(reportsEachGame));
  test("main ends with the totals", () => checkMain(reportsTotals));
});
