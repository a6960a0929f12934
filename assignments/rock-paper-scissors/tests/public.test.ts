import { chooser, converse, dependsOn, expectEveryRun, explain, fail, fairnessOf } from "rollcall/testing";
import { firstHint, passes, resultOf, rule, show, weigh } from "rollcall/testing";
import { expectMessageFor, expectNoGameUsedUp, expectNumbersRefused, expectRefused, HINTS } from "./bad-input.js";
import { expectJudgeKnows, expectPlayJudgesThePick, HOW_TO_PICK, pickHint, showCounts } from "./functions.js";
import { expectEndsAfter, expectMovesShown, expectOutcomesShown, expectOutcomesToFitPicks } from "./match.js";
import { drawsForMoves, isMove, loadGame, MOVES, NUMBERS, parsesEveryMove, spellings, textFor } from "./program.js";
import { readReport, screenOf } from "./screen.js";

describe("plays", () => {
  test("parseMove knows the three moves", () => {
    rule("moves");
    const [words, numbers] = [spellings()[0], spellings().at(-1)!];
    // A move that any nonsense would get is a matter of bad input, and no attempt at this spelling.
    const ofNonsense = resultOf(() => loadGame().code.parseMove("banana"));
    const isTried = (move: unknown): boolean => isMove(move) && move !== ofNonsense;
    const halfDone = [words, numbers].find(({ moves, isComplete }) => moves.some(isTried) && !isComplete);
    if (parsesEveryMove() && !halfDone) return;
    // A parseMove that gives nothing at all pays under bad-input.
    if (spellings().every(({ moves }) => moves.every((move) => move === undefined))) rule("playable");
    const { texts } = halfDone ?? words;
    const { code } = loadGame();
    explain({ Tried: `parseMove with ${texts.map(show).join(", ")}`, Expected: MOVES.map(show).join(", ") });
    const hint = firstHint(
      !halfDone && "Accept the three words, or the numbers 1 to 3, and return the move as a word.",
      texts !== NUMBERS && "Each of the three words must give the move of that name.",
      "If moves can be typed as numbers, 1, 2 and 3 must each name a different move. An array counts from 0.",
    );
    fail({ Got: texts.map((text) => show(code.parseMove(text))).join(", "), hint, at: "parseMove" });
  });

  test("randomMove picks each move equally often", () => {
    rule("computer");
    // This one check stands for the whole of "a fair computer".
    weigh(3);
    const game = loadGame();
    game.inside((_code, tools) => tools.allowShortcuts());
    const fairness = fairnessOf(game, MOVES, (code) => code.randomMove());
    const { trials, isFair } = fairness;
    explain({ Tried: `randomMove(), ${trials} times`, Expected: `each move about ${Math.round(trials / 3)} times` });
    if (fairness.absent.length > 1) rule("computer", "central");
    if (!isFair) fail({ Got: showCounts(fairness, MOVES), hint: pickHint(fairness), at: "randomMove" });
    if ([...drawsForMoves().values()].flat().length === 0)
      fail({ Got: "moves that can be foretold: it never calls Math.random()", hint: HOW_TO_PICK, at: "randomMove" });
  });

  test("judge knows the games that the player wins", () => {
    rule("judge");
    expectJudgeKnows("win");
  });
  test("judge knows the games that the player loses", () => {
    rule("judge");
    expectJudgeKnows("lose");
  });
  test("judge knows a tie", () => {
    rule("judge");
    expectJudgeKnows("tie");
  });
  test("play returns the outcome against the computer's pick", () => {
    rule("play");
    expectPlayJudgesThePick();
  });

  test("main shows the computer's move in each game", () => {
    rule("move-shown");
    expectMovesShown(["win", "tie", "lose", "win"], 1);
  });
  test("main says how each game ended", () => {
    rule("outcome-shown");
    expectOutcomesShown(["lose", "tie", "win", "lose"], 0);
  });
  test("each outcome fits the move that the computer is shown to pick", () => {
    rule("play");
    // No other check sees this fault, and it spoils most games.
    weigh(3);
    expectOutcomesToFitPicks();
  });
  test("the match ends after two wins", () => {
    rule("match-end");
    expectEndsAfter(["win", "win"], 2);
  });
  test("the match ends after two losses", () => {
    rule("match-end");
    expectEndsAfter(["lose", "lose"], 1);
  });
  test("a tie is played again", () => {
    rule("match-end");
    expectEndsAfter(["tie", "win", "tie", "lose", "win"], 0);
  });

  test("a match can be played, with your own functions", () => {
    rule("playable");
    weigh(0);
    expectEveryRun((seed) => {
      const choose = chooser(seed);
      const moves = Array.from({ length: 60 }, () => textFor(choose.pick(MOVES)));
      explain({ Tried: "the whole program, with good moves", Expected: "a match that comes to an end" });
      const conversation = converse(loadGame(seed), moves);
      const { exchanges, failure } = conversation;
      if (failure) throw failure;
      const failWith = (Got: string): never =>
        fail({ Got, Screen: screenOf(conversation), hint: "Mend the other failed checks first.", at: "main" });
      if (exchanges.length === 0) failWith("it ended without asking for a move");
      if (exchanges.length < moves.length) return;
      // A program may follow one match with another.
      const hasGames = exchanges.some(({ reply }) => readReport(reply).wasPlayed);
      if (hasGames && dependsOn(() => passes(() => expectEndsAfter(["win", "win"], 0)))) return;
      failWith(`it was still asking after ${moves.length} moves`);
    });
  });
});

describe("bad-input", () => {
  beforeEach(() => rule("refusal"));
  test("parseMove refuses other words", () => expectRefused(["stone", "banana"], HINTS.word));
  test("parseMove refuses numbers out of range", () => expectNumbersRefused(["4", "0"]));
  test("parseMove refuses an empty line", () => expectRefused([""], HINTS.empty));
  test("main answers bad input with a message", () => {
    rule("message");
    expectMessageFor("stone");
  });
  test("main asks again until it gets a move", () => {
    rule("asking-again");
    expectNoGameUsedUp([["stone", "7", "banana"]]);
  });
});
