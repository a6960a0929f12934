import { chooser, weigh } from "rollcall/testing";
import { checkEveryDieIsThrown, checkFair, checkSelectedDieIsThrown } from "./hidden-dice.js";
import { checkIsOver, checkLastRoundIsFinished, checkNeedsTenPoints } from "./hidden-going-broke.js";
import { checkKindPays, checkPaysLastDice, HAND_KINDS } from "./hidden-payouts.js";
import { drawsFor } from "./dealing.js";
import { Player } from "./player.js";
import { loadPoker, POSITIONS } from "./poker-program.js";
import { checkFollowsStandIn, oddRound, scored, thrown, toggled } from "./view-checks.js";
import { bestWalk, checkJobs } from "./walk.js";

const GUARD_HINT = "Begin throwDice by returning when canThrow() is false.";

describe("model", () => {
  test("the dice are fair", checkFair);
  test("the first throw of every round rolls all five dice", () => checkEveryDieIsThrown("first"));

  test("a later throw rolls the selected dice", () => {
    checkSelectedDieIsThrown();
    checkEveryDieIsThrown("second");
  });

  test("a later throw needs a selected die", () => {
    const hint = "In a round, canThrow is true when a throw is left and at least one die is selected.";
    for (const throws of [1, 2]) {
      const player = new Player().throwTimes(throws);
      player.play(...player.selection()).expect("canThrow", false, hint);
      for (const index of POSITIONS) player.play(index).expect("canThrow", true, hint).play(index);
      player.expect("canThrow", false, hint).expectNoEffect("throw", GUARD_HINT);
    }
  });

  test("there is no fourth throw", () => {
    weigh(2);
    new Player()
      .throwTimes(3)
      .play(0)
      .expect("canThrow", false, "After the third throw, all that is left is to score the hand.")
      .expect("isOver", false, "The round is waiting to be scored, and the player still has points.")
      .expectNoEffect("throw", GUARD_HINT);
  });

  test("toggle does nothing between rounds or after the third throw", () => {
    const hint = "toggle works only when the throws taken are 1 or 2.";
    const player = new Player().expectNoEffect(1, hint).throwTimes(3).expectNoEffect(4, hint);
    player.play("score").expectNoEffect(0, hint);
  });

  test("scoreHand does nothing between rounds", () => {
    weigh(2);
    const hint =
      "Begin scoreHand by returning when no throw has been taken, or one hand could be paid again and again.";
    const poker = loadPoker();
    poker.queueDraws(drawsFor([4, 4, 4, 4, 4]));
    const player = new Player(poker).expectNoEffect("score", hint);
    poker.queueDraws(drawsFor([2, 2, 2, 2, 2]));
    player.throwTimes(1).play("score").expectNoEffect("score", hint);
  });

  test("each round starts afresh", () => {
    const player = new Player();
    for (const throws of chooser("rounds").shuffle([1, 2, 3, 1, 2])) {
      const expected = Number(player.ask("getScore")) - 10;
      player.throwTimes(1).expect("getScore", expected, "Every round's first throw costs 10 points.", "throwDice");
      player.expectSelection([], "Nothing stays selected from the round before.", "throwDice");
      for (let taken = 1; taken < throws; taken++) player.play(taken, "throw");
      player.play(3, "score").expectSelection(POSITIONS, "Between rounds, all five dice are selected.", "scoreHand");
    }
  });

  test("two games share nothing", () => {
    const poker = loadPoker();
    const first = new Player(poker).throwTimes(1).play(2);
    const hint =
      "Keep the points, the dice and the selection in fields of the object, not in static or top-level variables.";
    first.expectUnmovedBy("playing a second game", () => new Player(poker).play("throw", 0, 1, "throw", 3), hint);
  });

  for (const kind of HAND_KINDS) test(`${kind.name} pays ${kind.points}`, () => checkKindPays(kind));
  test("scoreHand pays for the dice of the last throw", checkPaysLastDice);

  test("a round needs 10 points", checkNeedsTenPoints);
  test("the last round can be played to its end", checkLastRoundIsFinished);
  test("the game is over between rounds, with fewer than 10 points", checkIsOver);
});

describe("view", () => {
  test("its buttons work until the points run out", () => {
    const steps = [
      thrown(1, [1, 2, 2, 5, 6], { score: 10 }),
      scored(10),
      thrown(1, [3, 3, 1, 6, 4], { score: 0 }),
      toggled(2, 2),
      thrown(2, [3, 3, 4, 6, 4]),
      scored(5, { canThrow: false, isOver: true }),
    ];
    const findings = bestWalk({ start: { score: 20 }, steps }, ["overridden", "hollow"], { looksAtScreen: false });
    checkJobs(findings, "throw control", "toggle control", "score control");
  });
});

describe("separation", () => {
  test("the view follows a stand-in from press to press", () => {
    const { between } = chooser("odd scores");
    const scores = [700, 500, 600, 200].map((hundreds) => hundreds + between(31, 69));
    checkFollowsStandIn(oddRound(scores), [], true);
  });
});
