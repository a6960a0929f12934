import { chooser, codeHas, explain, FACES, fail, fairnessOf, hasRareEnds, passes } from "rollcall/testing";
import { resultOf, rule, show, showFaceCounts, weigh } from "rollcall/testing";
import { expectFacesOneToSix, HOW_TO_ROLL } from "./die.js";
import { expectCounts, expectOutcomes, HINTS, lost, POINTS, won, type Game, type Roll } from "./game.js";
import { expectEachGamePlayed, expectEachGameReported, expectTotalsReported, runPlaying } from "./main.js";
import { linesOf, loadCraps, type Craps, type GameResult } from "./program.js";
import { expectFraction, expectGameLine, expectReadsNumber, expectTotals } from "./text.js";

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

/** What a call prints. A crash is for the other checks. */
function outputOf(call: (code: Craps["code"]) => void): string {
  const craps = loadCraps();
  resultOf(() => call(craps.code));
  return craps.output;
}

describe("rollDie", () => {
  beforeEach(() => rule("die"));
  test("rollDie gives each face equally often", () => {
    const craps = loadCraps();
    craps.inside((_code, tools) => tools.allowShortcuts());
    const { trials, counts, skewed } = fairnessOf(craps, FACES, (code) => code.rollDie());
    expectFacesOneToSix(trials, counts);
    if (skewed.length === 0) return;
    const rounding =
      hasRareEnds(counts) && codeHas(/Math\.round/)
        ? "Math.round gives the two ends half the chance of the others. "
        : "";
    const Expected = `each face about ${Math.round(trials / 6)} times`;
    fail({ Expected, Got: showFaceCounts(counts), hint: rounding + HOW_TO_ROLL, at: "rollDie" });
  });

  // A die that counts 1, 2, 3… gives each face equally often, but the same way in every run.
  test("rollDie cannot be foretold", () => {
    const [first, second] = ["one run", "another"].map((seed) =>
      loadCraps(seed).inside((code, tools) => tools.repeat(200, () => code.rollDie())),
    );
    const hint = "Call Math.random() inside rollDie, so that every roll is a new one.";
    explain({ Tried: "200 rolls in each of two runs of the program", Expected: "rolls that cannot be foretold", hint });
    const shown = `${first.slice(0, 12).map(show).join(", ")} …`;
    if (first.every((face, index) => Object.is(face, second[index]))) fail({ Got: `both times ${shown}` });
    const repeats = first.filter((face, index) => index > 0 && face === first[index - 1]).length;
    if (repeats === 0 && FACES.includes(first[0])) fail({ Got: `never the same face twice running: ${shown}` });
    if (repeats === first.length - 1 || !first.some((face) => FACES.includes(face))) expectFacesOneToSix();
  });
});

// Under shares, a rule that the public suite does not try weighs more, since only one check stands for it.
describe("playGame", () => {
  beforeEach(() => rule("point"));
  test("playGame wins on a first roll of 7 or 11, on any dice", () => {
    rule("first-roll");
    weigh(2);
    const games = [7, 11].flatMap(rollsOf).map((roll) => won(roll));
    expectOutcomes(games, HINTS.firstRollWins);
  });
  test("playGame loses on a first roll of 2, 3 or 12, on any dice", () => {
    rule("first-roll");
    weigh(2);
    const games = [2, 3, 12].flatMap(rollsOf).map((roll) => lost(roll));
    expectOutcomes(games, HINTS.firstRollLoses);
  });
  test("playGame wins on each point, on any dice", () => {
    const games = POINTS.map(rollsOf).flatMap((rolls) => rolls.map((roll, index) => won(roll, rolls.at(index - 1)!)));
    expectOutcomes(games, HINTS.pointWins);
  });
  test("playGame loses on a 7 after each point", () => {
    const games = POINTS.map((point, index) => lost(rollOf(point, "seven"), rollsOf(7)[index]));
    expectOutcomes(games, HINTS.sevenLoses);
  });
  test("playGame keeps rolling after an 11 once the point is set", () => {
    weigh(3);
    const games = POINTS.map((point, index) => gameOf(index % 2 ? won : lost, point, 11, index % 2 ? point : 7));
    expectOutcomes(games, HINTS.laterEleven);
  });
  test("playGame keeps rolling after a 2, 3 or 12 once the point is set", () => {
    weigh(3);
    const games = POINTS.map((point, index) => gameOf(won, point, [2, 3, 12][index % 3], point));
    expectOutcomes(games, HINTS.laterCraps);
  });
  test("playGame keeps the first point, whatever comes in between", () => {
    weigh(3);
    const others = (point: number): number[] => POINTS.filter((sum) => sum !== point).flatMap((sum) => [sum, sum]);
    const games = POINTS.map((point) => gameOf(won, point, ...others(point), point));
    expectOutcomes(games, HINTS.pointStays);
  });
  test("playGame sees a long game through", () => {
    rule("point", "minor");
    expectOutcomes([gameOf(won, 4, ...fillers(4, 30), 4), gameOf(lost, 9, ...fillers(9, 120), 7)], HINTS.rollOn);
  });
  test("playGame counts a game of one roll as 1", () => {
    rule("roll-count");
    expectCounts([gameOf(won, 7), gameOf(won, 11), ...[2, 3, 12].map((sum) => gameOf(lost, sum))]);
  });
  test("playGame counts every roll of a longer game", () => {
    rule("roll-count");
    const length = chooser("length").between(3, 9);
    expectCounts([
      gameOf(won, 5, 5),
      gameOf(lost, 5, 7),
      gameOf(won, 8, ...fillers(8, length), 8),
      gameOf(lost, 10, 11, 2, 3, 12, 7),
    ]);
  });
  test("playGame starts each game afresh", () => {
    rule("roll-count");
    const games = [gameOf(won, 6, 8, 6), gameOf(lost, 8, 6, 7), gameOf(won, 7), gameOf(won, 9, 9)];
    expectCounts(games, { inOneRun: true });
    rule(passes(() => expectOutcomes([games[2]], HINTS.firstRollWins)) ? "point" : "first-roll");
    expectOutcomes(games, HINTS.afresh, { inOneRun: true });
  });
});

describe("inputNumberOfGames", () => {
  test("inputNumberOfGames returns any number that is typed", () => {
    rule("input", "fragile");
    for (const games of [1, chooser("games").between(10, 99), 1000]) expectReadsNumber(games);
  });
});

describe("outputGameResult", () => {
  beforeEach(() => rule("game-line"));
  test("outputGameResult prints any game", () => {
    const [craps, choose] = [loadCraps(), chooser("game lines")];
    for (const won of [true, false]) {
      expectGameLine(choose.between(20, 900), { won, rolls: choose.between(2, 19) }, craps);
      expectGameLine(choose.between(3, 9), { won, rolls: 1 }, craps);
    }
  });
  test("outputGameResult prints what it is given", () => {
    weigh(0);
    const outputs = [true, false].map((won) =>
      [5, 6].map((number) => outputOf((code) => code.outputGameResult(number, { won, rolls: number }))),
    );
    const failWith = (hint: string): never =>
      fail({
        Tried: "game 5, won in 5 rolls",
        Got: outputs[0][0],
        hint,
        severity: "unwritten",
        at: "outputGameResult",
      });
    if (outputs.every(([first, second]) => first === second && /\d/.test(first)))
      failWith("Print the parameters, and not numbers of your own.");
    if (outputs.flat().every((output) => /^game \d win,/im.test(output) && /^game \d lose,/im.test(output)))
      failWith("Look at result.won, and print only the line that is true.");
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
    rule("totals");
    const craps = loadCraps();
    for (const [games, wins] of cases) expectTotals(games, wins, craps);
  });
  test("outputGameStats prints any fraction", () => {
    rule("fraction");
    const craps = loadCraps();
    for (const [games, wins] of cases) expectFraction(games, wins, craps);
  });
  test("outputGameStats works its answer out", () => {
    rule("closing-lines");
    weigh(0);
    const [first, second] = [7, 9].map((games) => outputOf((code) => code.outputGameStats(games, games - 2)));
    const lines = [...new Set(linesOf(first))];
    // The figure may be given twice: as a fraction, and in percent.
    const triesMany = [/^out of \d+ games, won/, /^win percentage is [\d.]+$/].some(
      (form) => lines.filter((line) => form.test(line)).length > 2,
    );
    if (!triesMany && !(first === second && /\d/.test(first))) return;
    const hint = "Work out the totals and the fraction from games and wins, and print each once.";
    fail({ Tried: "outputGameStats(7, 5)", Got: first, hint, severity: "unwritten", at: "outputGameStats" });
  });
});

describe("main", () => {
  beforeEach(() => rule("main"));
  test("main runs any number of games from start to finish", () => {
    for (const games of [chooser("games").between(11, 16), 1]) {
      runPlaying(someResults(games))(expectEachGamePlayed, expectEachGameReported, expectTotalsReported);
    }
  });
});
