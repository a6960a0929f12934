import { explain, fail, fairnessOf, firstHint, show, weigh } from "rollcall/testing";
import { expectMessageFor, expectNoGameUsedUp, expectNumbersRefused, expectRefused, HINTS } from "./bad-input.js";
import { expectEvenOutcomesFor, expectJudgeKnows, expectPlayAgainst, HOW_TO_PICK } from "./functions.js";
import { pickHint, playUsesRandomMove, showCounts } from "./functions.js";
import { expectEndsAfter, expectMovesShown, expectOutcomesShown, expectOutcomesToFitPicks } from "./match.js";
import { drawsForMoves, loadGame, MOVES, NUMBERS, parsesEveryMove, spellings } from "./program.js";

describe("plays", () => {
  test("parseMove knows the three moves", () => {
    const [words, numbers] = [spellings()[0], spellings().at(-1)!];
    const halfDone = [words, numbers].find(({ hasAnyMove, isComplete }) => hasAnyMove && !isComplete);
    if (parsesEveryMove() && !halfDone) return;
    const { texts } = halfDone ?? words;
    const { code } = loadGame();
    explain({ Tried: `parseMove with ${texts.map(show).join(", ")}`, Expected: MOVES.map(show).join(", ") });
    const hint = firstHint(
      !halfDone && "Accept the three words, or the numbers 1 to 3, and return the move as a word.",
      texts !== NUMBERS && "Check the spelling of each word, and which move it returns.",
      "If moves can be typed as numbers, 1, 2 and 3 must each name a different move. An array counts from 0.",
    );
    fail({ Got: texts.map((text) => show(code.parseMove(text))).join(", "), hint, at: "parseMove" });
  });

  test("randomMove picks each move equally often", () => {
    // This one check stands for the whole of "a fair computer".
    weigh(3);
    const fairness = fairnessOf(loadGame(), MOVES, (code) => code.randomMove());
    const { trials, isFair } = fairness;
    explain({ Tried: `randomMove(), ${trials} times`, Expected: `each move about ${Math.round(trials / 3)} times` });
    if (!isFair) fail({ Got: showCounts(fairness, MOVES), hint: pickHint(fairness), at: "randomMove" });
    if ([...drawsForMoves().values()].flat().length === 0)
      fail({ Got: "moves that can be foretold: it never calls Math.random()", hint: HOW_TO_PICK, at: "randomMove" });
  });

  test("judge knows the games that the player wins", () => expectJudgeKnows("win"));
  test("judge knows the games that the player loses", () => expectJudgeKnows("lose"));
  test("judge knows a tie", () => expectJudgeKnows("tie"));
  test("play returns the outcome against the computer's pick", () =>
    MOVES.forEach(playUsesRandomMove() ? expectPlayAgainst : expectEvenOutcomesFor));

  test("main shows the computer's move in each game", () => expectMovesShown(["win", "tie", "lose", "win"], 1));
  test("main says how each game ended", () => expectOutcomesShown(["lose", "tie", "win", "lose"], 0));
  test("each outcome fits the move that the computer is shown to pick", () => {
    // No other check sees this fault, and it spoils most games.
    weigh(3);
    expectOutcomesToFitPicks();
  });
  test("the match ends after two wins", () => expectEndsAfter(["win", "win"], 2));
  test("the match ends after two losses", () => expectEndsAfter(["lose", "lose"], 1));
  test("a tie is played again", () => expectEndsAfter(["tie", "win", "tie", "lose", "win"], 0));
});

describe("bad-input", () => {
  test("parseMove refuses other words", () => expectRefused(["stone", "banana"], HINTS.word));
  test("parseMove refuses numbers out of range", () => expectNumbersRefused(["4", "0"]));
  test("parseMove refuses an empty line", () => expectRefused([""], HINTS.empty));
  test("main answers bad input with a message", () => expectMessageFor("stone"));
  test("main asks again until it gets a move", () => expectNoGameUsedUp([["stone", "7", "banana"]]));
});
