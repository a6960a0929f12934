import { chooser, weigh } from "rollcall/testing";
import { loadCraps, type GameResult } from "./craps-program.js";
import { checkEquallyLikely, checkUnpredictable, FACES } from "./die-checks.js";
import { checkCounts, checkOutcomes, HINTS, lost, won, type Game, type Roll } from "./game-checks.js";
import { mainPlaying, playsEachGame, reportsEachGame, reportsTotals } from "./main-checks.js";
import { checkFraction, checkGameLine, checkReadsNumber, checkTotals } from "./text-checks.js";

const POINTS = [4, 5, 6, 8, 9, 10];

const rollsOf = (sum: number): Roll[] =>
  FACES.filter((first) => FACES.includes(sum - first)).map((first) => [first, sum - first]);
const rollOf = (sum: number, label: string | number): Roll => chooser(`${label} ${sum}`).pick(rollsOf(sum));
/** A game with these sums, on dice that vary with the seed. */
const gameOf = (ending: typeof won, ...sums: number[]): Game =>
  ending(...sums.map((sum, index) => rollOf(sum, `${sums} ${index}`)));

/** Sums that settle nothing, and that no beginner takes for special. */
function fillers(point: number, count: number): number[] {
  const choose = chooser(`fillers ${point}`);
  return Array.from({ length: count }, () => choose.pick(POINTS.filter((sum) => sum !== point)));
}

function someResults(count: number): GameResult[] {
  const choose = chooser(`results ${count}`);
  return choose.shuffle(
    Array.from({ length: count }, (_, index) => ({ won: index % 3 !== 1, rolls: choose.between(1, 14) })),
  );
}

describe("rollDie", () => {
  test("rollDie gives each face equally often", checkEquallyLikely);
  test("rollDie cannot be foretold", checkUnpredictable);
});

// A rule that the public suite does not try weighs more, since only one check stands for it.
describe("playGame", () => {
  test("playGame wins on a first roll of 7 or 11, on any dice", () => {
    weigh(2);
    checkOutcomes(
      [7, 11].flatMap(rollsOf).map((roll) => won(roll)),
      HINTS.firstRollWins,
    );
  });
  test("playGame loses on a first roll of 2, 3 or 12, on any dice", () => {
    weigh(2);
    checkOutcomes(
      [2, 3, 12].flatMap(rollsOf).map((roll) => lost(roll)),
      HINTS.firstRollLoses,
    );
  });
  test("playGame wins on each point, on any dice", () => {
    checkOutcomes(
      POINTS.flatMap((point) => rollsOf(point).map((roll, index) => won(roll, rollsOf(point).at(index - 1)!))),
      HINTS.pointWins,
    );
  });
  test("playGame loses on a 7 after each point", () => {
    checkOutcomes(
      POINTS.map((point, index) => lost(rollOf(point, "seven"), rollsOf(7)[index])),
      HINTS.sevenLoses,
    );
  });
  test("playGame keeps rolling after an 11 once the point is set", () => {
    weigh(3);
    checkOutcomes(
      POINTS.map((point, index) => (index % 2 ? gameOf(won, point, 11, point) : gameOf(lost, point, 11, 7))),
      HINTS.laterEleven,
    );
  });
  test("playGame keeps rolling after a 2, 3 or 12 once the point is set", () => {
    weigh(3);
    checkOutcomes(
      POINTS.map((point, index) => gameOf(won, point, [2, 3, 12][index % 3], point)),
      HINTS.laterCraps,
    );
  });
  test("playGame keeps the first point, whatever comes in between", () => {
    weigh(3);
    const others = (point: number): number[] => POINTS.filter((sum) => sum !== point).flatMap((sum) => [sum, sum]);
    checkOutcomes(
      POINTS.map((point) => gameOf(won, point, ...others(point), point)),
      HINTS.pointStays,
    );
  });
  test("playGame sees a long game through", () => {
    checkOutcomes([gameOf(won, 4, ...fillers(4, 30), 4), gameOf(lost, 9, ...fillers(9, 120), 7)], HINTS.rollOn);
  });
  test("playGame counts a game of one roll as 1", () => {
    checkCounts([gameOf(won, 7), gameOf(won, 11), ...[2, 3, 12].map((sum) => gameOf(lost, sum))]);
  });
  test("playGame counts every roll of a longer game", () => {
    const length = chooser("length").between(3, 9);
    checkCounts([
      gameOf(won, 5, 5),
      gameOf(lost, 5, 7),
      gameOf(won, 8, ...fillers(8, length), 8),
      gameOf(lost, 10, 11, 2, 3, 12, 7),
    ]);
  });
  test("playGame starts each game afresh", () => {
    const games = [gameOf(won, 6, 8, 6), gameOf(lost, 8, 6, 7), gameOf(won, 7), gameOf(won, 9, 9)];
    checkCounts(games, { inOneRun: true });
    checkOutcomes(games, HINTS.afresh, { inOneRun: true });
  });
});

describe("inputNumberOfGames", () => {
  test("inputNumberOfGames returns any number that is typed", () => {
    for (const games of [1, chooser("games").between(10, 99), 1000]) checkReadsNumber(games);
  });
});

describe("outputGameResult", () => {
  test("outputGameResult prints any game", () => {
    const [craps, choose] = [loadCraps(), chooser("game lines")];
    for (const won of [true, false]) {
      checkGameLine(choose.between(20, 900), { won, rolls: choose.between(2, 19) }, craps);
      checkGameLine(choose.between(3, 9), { won, rolls: 1 }, craps);
    }
  });
});

describe("outputGameStats", () => {
  const choose = chooser("totals");
  const cases = [
    [7, 5],
    [choose.between(50, 99), choose.between(1, 24)],
    [1000, choose.between(470, 499)],
    [4, 0],
    [6, 6],
    [1, 1],
  ];
  test("outputGameStats prints any totals", () => {
    const craps = loadCraps();
    for (const [games, wins] of cases) checkTotals(games, wins, craps);
  });
  test("outputGameStats prints any fraction", () => {
    const craps = loadCraps();
    for (const [games, wins] of cases) checkFraction(games, wins, craps);
  });
});

describe("main", () => {
  test("main runs any number of games from start to finish", () => {
    for (const games of [chooser("games").between(11, 16), 1]) {
      mainPlaying(someResults(games))(playsEachGame, reportsEachGame, reportsTotals);
    }
  });
});
