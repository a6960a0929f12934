import { chooser, explain, fail, passes, rule, show, weigh } from "rollcall/testing";
import {
  atEachMoment,
  expectEveryDieRolled,
  expectFairThrow,
  loadForLongPlay,
  requireOwnScores,
} from "./hidden-long-play.js";
import { expectEveryHandPaid, HAND_KINDS, kindOf } from "./hidden-payouts.js";
import { drawsFor, giveUpOn, scoreHands } from "./payouts.js";
import { Player } from "./player.js";
import { areFiveFaces, loadProgram, POSITIONS } from "./program.js";
import { expectFollowsStandIn, expectJobsDone, oddRound, playScript, scored, thrown, toggled } from "./view.js";

const GUARD_HINT = "Begin throwDice by returning when canThrow() is false.";

function failAt(method: string, Expected: string, Got: string, hint: string): never {
  return fail({ Expected, Got, hint, at: `PokerDiceGame.${method}` });
}

describe("model", () => {
  test("the dice are fair", () => {
    rule("fair-dice");
    weigh(2);
    // A die that is never rolled spoils the counts too.
    if (!passes(() => expectEveryDieRolled("first", ""))) rule("rolling");
    expectFairThrow("first");
    expectFairThrow("second");
  });

  test("the first throw of every round rolls all five dice", () => {
    rule("rolling");
    expectEveryDieRolled("first", "Every round starts by rolling all five dice, not only the game's first round.");
  });

  test("a later throw rolls the selected dice", () => {
    rule("rolling");
    requireOwnScores();
    const { everChanges } = loadForLongPlay();
    explain({ Tried: "selecting one die and throwing it, in 16 rounds", Expected: "its face changes in some of them" });
    const hint = "Roll the dice that are selected, by their own indices, and only then clear the selection.";
    for (const number of [2, 3]) {
      const stuck = POSITIONS.find((index) => !everChanges(index, number, 16));
      if (stuck === undefined) continue;
      fail({ Got: `die ${stuck} never changed in throw ${number}`, hint, at: "PokerDiceGame.throwDice" });
    }
    expectEveryDieRolled("second", "Roll the selected dice before you clear the selection, and store each new face.");
  });

  test("a later throw needs a selected die", () => {
    rule("throws", "fragile");
    const hint = "In a round, canThrow is true when a throw is left and at least one die is selected.";
    for (const throws of [1, 2]) {
      const player = new Player().throwTimes(throws);
      player.play(...player.selection()).expect("canThrow", false, hint);
      for (const index of POSITIONS) player.play(index).expect("canThrow", true, hint).play(index);
      player.expect("canThrow", false, hint).expectNoEffect("throw", GUARD_HINT);
    }
  });

  test("there is no fourth throw", () => {
    rule("throws");
    weigh(2);
    new Player()
      .throwTimes(3)
      .play(0)
      .expect("canThrow", false, "After the third throw, all that is left is to score the hand.")
      .expect("isOver", false, "The round is waiting to be scored, and the player still has points.")
      .expectNoEffect("throw", GUARD_HINT);
  });

  test("toggle does nothing between rounds or after the third throw", () => {
    rule("selection", "minor");
    const hint = "toggle works only when the throws taken are 1 or 2.";
    const player = new Player().expectNoEffect(1, hint).throwTimes(3).expectNoEffect(4, hint);
    player.play("score").expectNoEffect(0, hint);
  });

  test("scoreHand does nothing between rounds", () => {
    rule("scoring", "fragile");
    weigh(2);
    const hint =
      "Begin scoreHand by returning when no throw has been taken, or one hand could be paid again and again.";
    const program = loadProgram();
    program.queueDraws(drawsFor([4, 4, 4, 4, 4]));
    const player = new Player(program).expectNoEffect("score", hint);
    program.queueDraws(drawsFor([2, 2, 2, 2, 2]));
    player.throwTimes(1).play("score").expectNoEffect("score", hint);
  });

  test("each round starts afresh", () => {
    rule("scoring");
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
    rule("own-state");
    const program = loadProgram();
    const first = new Player(program).throwTimes(1).play(2);
    const hint =
      "Keep the points, the dice and the selection in fields of the object, not in static or top-level variables.";
    first.expectUnmovedBy("playing a second game", () => new Player(program).play("throw", 0, 1, "throw", 3), hint);
  });

  for (const kind of HAND_KINDS)
    test(`${kind.name} pays ${kind.points}`, () => {
      rule("payouts");
      expectEveryHandPaid(kind);
    });

  test("scoreHand pays for the dice of the last throw", () => {
    rule("scoring");
    for (const throws of [2, 3]) {
      const program = loadProgram();
      const player = new Player(program);
      program.queueDraws(drawsFor([5, 5, 1, 2, 3]));
      const selected = player.throwTimes(throws - 1).selection();
      player.play(...[2, 3].filter((index) => !selected.includes(index)));
      program.queueDraws(drawsFor([5, 5, 5, 5, 5]));
      const [dice, before] = [player.play("throw").dice(), Number(player.ask("getScore"))];
      if (!areFiveFaces(dice)) giveUpOn("five faces");

      // The model's own payout for the same dice will do, so that a wrong table does not cost again here.
      const [dealt] = scoreHands([dice]);
      const { points } = kindOf(dice);
      const ownPoints = String(dealt.dice) === String(dice) ? dealt.after - dealt.before : points;
      const after = player.play("score").ask("getScore");
      if (after !== before + points && after !== before + ownPoints) {
        const Expected = `${dice.join(" ")} takes the score from ${before} to ${before + points}`;
        const hint = "scoreHand pays for the dice as they lie now, after one, two or three throws.";
        player.fail({ Expected, Got: `${after}` }, hint, "scoreHand");
      }
      player.expect("getThrowsTaken", 0, "scoreHand ends the round after any throw.", "scoreHand");
    }
  });

  test("a round needs 10 points", () => {
    rule("last-points");
    atEachMoment(({ isInRound, score, canThrow, scoreAfter, throwsAdded }) => {
      if (isInRound) return;
      const hint =
        score === 10
          ? "Exactly 10 points still pay for a round. Check your comparison at that boundary."
          : "A round costs 10 points, so it needs at least 10.";
      if (canThrow !== score >= 10) failAt("canThrow", `canThrow() gives ${!canThrow}`, show(canThrow), hint);
      if (!(score < 10) || (scoreAfter === score && throwsAdded === 0)) return;
      const Got = `the score is now ${scoreAfter}, and the throws taken are ${throwsAdded}`;
      failAt("throwDice", "throwDice() changes nothing", Got, GUARD_HINT);
    });
  });

  test("the last round can be played to its end", () => {
    rule("last-points");
    atEachMoment(({ isInRound, canThrow, throwsAdded }) => {
      if (!isInRound) return;
      const hint = "The round is already paid for. Only its first throw needs 10 points.";
      if (!canThrow) failAt("canThrow", "canThrow() gives true", "false", hint);
      if (throwsAdded !== 1) failAt("throwDice", "throwDice() makes the second throw", "it did not", hint);
    });
  });

  test("the game is over between rounds, with fewer than 10 points", () => {
    rule("game-over");
    explain({ Calls: "new PokerDiceGame(), isOver()" });
    new (loadProgram().code.PokerDiceGame)().isOver();
    atEachMoment(({ isInRound, score, isOver }) => {
      if (isOver === (!isInRound && score < 10)) return;
      const hint = isInRound
        ? "The hand on the table may still win, so the game can be over only between rounds."
        : "The game is over when the next round cannot be paid for: with 9 points or fewer, but not with 10.";
      failAt("isOver", `isOver() gives ${!isOver}`, show(isOver), hint);
    });
  });
});

describe("view", () => {
  test("its buttons work until the points run out", () => {
    rule("throw-button", "fragile");
    const steps = [
      thrown(1, [1, 2, 2, 5, 6], { score: 10 }),
      scored(10),
      thrown(1, [3, 3, 1, 6, 4], { score: 0 }),
      toggled(2, 2),
      thrown(2, [3, 3, 4, 6, 4]),
      scored(5, { canThrow: false, isOver: true }),
    ];
    expectJobsDone(
      playScript(20, steps, { looksAtScreen: false }),
      ["throw control", "toggle control", "score control"],
      "fragile",
    );
  });
});

describe("separation", () => {
  test("the view follows a stand-in from press to press", () => {
    rule("asks-the-model");
    const { between } = chooser("odd scores");
    const scores = [700, 500, 600, 200].map((hundreds) => hundreds + between(31, 69));
    expectFollowsStandIn(oddRound(scores), "redraw after throw", "redraw after toggle", "redraw after score");
  });
});
