import {
  codeHas,
  expectEveryRun,
  explain,
  fail,
  once,
  passes,
  rule,
  show,
  shownView,
  voidCheck,
  weigh,
} from "rollcall/testing";
import { expectPaid, scoreHand } from "./payouts.js";
import { Player } from "./player.js";
import { areFiveFaces, loadProgram, POSITIONS } from "./program.js";
import { expectFollowsStandIn, expectJobsDone, oddRound, ordinaryRound, showsAnotherGame } from "./view.js";
import { expectPlayable } from "./whole-game.js";

describe("model", () => {
  test("a new game has 100 points and five faces, and no throw is taken", () => {
    rule("between-rounds");
    const player = new Player()
      .expect("getScore", 100, "The player starts with 100 points, and pays only when the dice are thrown.")
      .expect("getThrowsTaken", 0, "A new game waits for its first round.");
    const dice = player.dice();
    if (areFiveFaces(dice)) return;
    const rows = { Expected: "getDice() gives five whole numbers from 1 to 6", Got: show(dice) };
    player.fail(rows, "The view shows dice before the first throw too. Any five faces will do.", "getDice");
  });

  test("a new game is ready to throw all five dice", () => {
    rule("throws");
    new Player()
      .expectSelection(POSITIONS, "Between rounds, all five dice count as selected.", "isSelected")
      .expect("canThrow", true, "Between rounds, a throw needs only the 10 points that it costs.")
      .expect("isOver", false, "The game is over only when the player has fewer than 10 points.");
  });

  test("the first throw of a round costs 10 points", () => {
    rule("points");
    weigh(2);
    const player = new Player();
    const expected = Number(player.ask("getScore")) - 10;
    player
      .throwTimes(1)
      .expect("getScore", expected, "Take the 10 points once, at the round's first throw.", "throwDice");
  });

  test("the second and the third throw are free", () => {
    rule("points");
    weigh(2);
    const player = new Player().throwTimes(1);
    const score = player.ask("getScore");
    const hint = "Only a round's first throw costs points, and only scoreHand pays any.";
    player.play(0, "throw").expect("getScore", score, hint, "throwDice");
    player.play(1).throwNumber(3).expect("getScore", score, hint, "throwDice");
  });

  test("no die is selected after a throw", () => {
    rule("selection");
    weigh(2);
    const hint = "Each throw ends by unselecting all five dice.";
    const player = new Player().throwTimes(1).expectSelection([], hint, "throwDice");
    player.play(0, 4).throwNumber(2).expectSelection([], hint, "throwDice");
    player.play(2).throwNumber(3).expectSelection([], hint, "throwDice");
  });

  test("toggle selects a die, and a second toggle unselects it", () => {
    // If even the first toggle goes wrong, the player cannot choose dice at all.
    rule("selection", "central");
    weigh(2);
    const player = new Player().throwTimes(1);
    let expected = player.selection();
    for (const index of [1, 4, 0, 1, 3, 2, 0, 4, 2, 3]) {
      const hint = expected.includes(index)
        ? "A die that is selected must become unselected, and the others stay as they are."
        : "toggle changes just the die at that index, counted from 0.";
      expected = POSITIONS.filter((other) => expected.includes(other) !== (other === index));
      player.play(index).expectSelection(expected, hint, "toggle");
      rule("selection");
    }
  });

  test("a second throw leaves the unselected dice as they are", () => {
    rule("rolling");
    weigh(2);
    const program = loadProgram();
    for (const chosen of [[1, 3, 4], [0], [2, 4], [0, 1, 2, 3], [3], [1, 2]]) {
      const player = new Player(program).throwTimes(1).play(...chosen);
      const [before, selected] = [player.dice(), player.selection()];
      const after = player.play("throw").dice();
      const kept = (dice: number[]): string =>
        POSITIONS.map((index) => (selected.includes(index) ? "?" : dice?.[index])).join(" ");
      if (kept(before) === kept(after)) continue;
      const isSorted = new Set(after).size > 1 && String(after) === String([...after].sort());
      const hint =
        isSorted && codeHas(/\.sort\(/)
          ? "The dice must keep their places. sort changes the array that it is called on, so sort a copy."
          : "Roll a die only if it is selected. Selected means thrown, not kept. Clear the selection after rolling.";
      if (!isSorted) rule("rolling", "central");
      const Got = Array.isArray(after) ? after.join(" ") : show(after);
      player.fail({ Expected: `${kept(before)}, where ? is a thrown die`, Got }, hint, "throwDice");
    }
  });

  test("scoreHand pays 12 points for a full house", () => {
    rule("payouts");
    const hint = "Three of one face and two of another pay 12. Test for that before three of a kind.";
    expectPaid(scoreHand([4, 2, 4, 4, 2], "a full house"), 12, "a full house", hint);
  });

  test("scoreHand ends the round", () => {
    rule("scoring");
    new Player()
      .throwTimes(1)
      .play("score")
      .expect("getThrowsTaken", 0, "After any throw, scoreHand sets the throws taken back to 0.", "scoreHand")
      .expectSelection(POSITIONS, "The next round's first throw takes all five dice again.", "scoreHand");
  });
});

describe("view", () => {
  test("the Throw button throws the dice", () => {
    rule("throw-button");
    expectJobsDone(ordinaryRound(), ["waiting", "throw control"]);
  });

  test("each die can be toggled", () => {
    rule("toggling");
    expectJobsDone(ordinaryRound(), ["toggle control"]);
  });

  test("the Score button scores the hand", () => {
    rule("score-button");
    expectJobsDone(ordinaryRound(), ["score control"]);
  });

  test("the screen shows the game's five dice", () => {
    rule("dice-shown");
    expectJobsDone(ordinaryRound(), ["dice"]);
  });

  test("the screen shows the score", () => {
    rule("score-shown");
    expectJobsDone(ordinaryRound(), ["score"]);
  });

  test("the screen shows which dice are selected", () => {
    rule("selection-shown");
    expectJobsDone(ordinaryRound(), ["selection"]);
  });

  test.each(["throw", "toggle", "score"] as const)("the screen is up to date after each %s", (action) => {
    rule("redraw");
    weigh(1.5);
    expectJobsDone(ordinaryRound(), [`redraw after ${action}`]);
  });

  test("the view shows the game that it is given", () => {
    weigh(0);
    rule("given-game");
    if (!showsAnotherGame()) return;
    explain({ Expected: "it asks the game in its props for the dice" });
    fail({ Got: "it asked another game", hint: "Do not make another game in the view.", at: "PokerDiceView" });
  });

  test("main shows the view of a new game", () => {
    rule("main");
    const program = loadProgram();
    if (!passes(() => new (loadProgram().code.PokerDiceGame)()) && program.has("main"))
      voidCheck("main cannot be tried until new PokerDiceGame() works.");
    const hint = "Make a game with new, then call showView(<PokerDiceView game={game} />).";
    const failWith = (Got: string): never => fail({ Got, hint, at: "main" });

    explain({ Tried: "main()", Expected: "it shows a PokerDiceView of a new game" });
    program.view.runMain();
    const { screen } = shownView(program) ?? failWith("it never called showView");
    const calls = program.view.callsOfView();
    if (calls.length === 0 && screen.buttons.length === 0) failWith("it showed something else");
    if (calls.some(({ hasGame }) => !hasGame)) failWith("the view's game was not a PokerDiceGame");
    if (calls.some(({ isDirect }) => isDirect))
      failWith("it called PokerDiceView as a plain function, so React cannot draw it again");
  });

  test("the game can be played as it was handed in", () => {
    weigh(0);
    rule("playable");
    expectEveryRun(expectPlayable);
  });
});

describe("separation", () => {
  const odd = once(() => oddRound([737, 512, 640, 281]));

  test("the view shows a stand-in's odd score", () => {
    rule("asks-the-model");
    expectFollowsStandIn(odd(), "score");
  });

  test("the view shows a stand-in's odd dice and selection", () => {
    rule("asks-the-model");
    expectFollowsStandIn(odd(), "dice", "selection");
  });
});
