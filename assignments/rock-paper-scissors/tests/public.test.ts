import { checkGivesMessage, checkRefuses, checkRefusesNumbers, checkUsesUpNoGame, HINTS } from "./bad-input-checks.js";
import { checkJudge, checkParseMove, checkPlay, checkRandomMove } from "./function-checks.js";
import { checkAnnouncesMove, checkStatesOutcomes, checkStopsInTime, checkVariedMatches } from "./match-checks.js";

describe("plays", () => {
  test("parseMove knows the three moves", checkParseMove);
  test("randomMove picks each move equally often", checkRandomMove);
  test("judge knows the games that the player wins", () => checkJudge("win"));
  test("judge knows the games that the player loses", () => checkJudge("lose"));
  test("judge knows a tie", () => checkJudge("tie"));
  test("play returns the outcome against the computer's pick", checkPlay);
  test("main shows the computer's move in each game", () => checkAnnouncesMove(["win", "tie", "lose", "win"], 1));
  test("main says how each game ended", () => checkStatesOutcomes(["lose", "tie", "win", "lose"], 0));
  test("each outcome fits the move that the computer is shown to pick", checkVariedMatches);
  test("the match ends after two wins", () => checkStopsInTime(["win", "win"], 2));
  test("the match ends after two losses", () => checkStopsInTime(["lose", "lose"], 1));
  test("a tie is played again", () => checkStopsInTime(["tie", "win", "tie", "lose", "win"], 0));
});

describe("bad-input", () => {
  test("parseMove refuses other words", () => checkRefuses(["stone", "banana"], HINTS.word));
  test("parseMove refuses numbers out of range", () => checkRefusesNumbers(["4", "0"]));
  test("parseMove refuses an empty line", () => checkRefuses([""], HINTS.empty));
  test("main answers bad input with a message", () => checkGivesMessage("stone"));
  test("main asks again until it gets a move", () => checkUsesUpNoGame([["stone", "7", "banana"]]));
});
