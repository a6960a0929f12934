import { once, show, weigh } from "rollcall/testing";
import { checkPaid, giveUpOn, scoreHand } from "./dealing.js";
import { Player } from "./player.js";
import { areFiveFaces, loadPoker, POSITIONS } from "./poker-program.js";
import { checkFollowsStandIn, checkMain, oddRound, ordinaryRound } from "./view-checks.js";
import { checkJobs } from "./walk.js";

describe("model", () => {
  test("a new game has 100 points and five faces, and no throw is taken", () => {
    const player = new Player()
      .expect("getScore", 100, "The player starts with 100 points, and pays only when the dice are thrown.")
      .expect("getThrowsTaken", 0, "A new game waits for its first round.");
    const dice = player.dice();
    if (areFiveFaces(dice)) return;
    const rows = { Expected: "getDice() gives five whole numbers from 1 to 6", Got: show(dice) };
    player.fail(rows, "The view shows dice before the first throw too. Any five faces will do.", "getDice");
  });

  test("a new game is ready to throw all five dice", () => {
    new Player()
      .expectSelection(POSITIONS, "Between rounds, all five dice count as selected.", "isSelected")
      .expect("canThrow", true, "Between rounds, a throw needs only the 10 points that it costs.")
      .expect("isOver", false, "The game is over only when the player has fewer than 10 points.");
  });

  test("the first throw of a round costs 10 points", () => {
    weigh(2);
    const player = new Player();
    const expected = Number(player.ask("getScore")) - 10;
    player
      .throwTimes(1)
      .expect("getScore", expected, "Take the 10 points once, at the round's first throw.", "throwDice");
  });

  test("the second and the third throw are free", () => {
    weigh(2);
    const player = new Player().throwTimes(1);
    const score = player.ask("getScore");
    const hint = "Only a round's first throw costs points, and only scoreHand pays any.";
    player.play(0, "throw").expect("getScore", score, hint, "throwDice");
    player.play(1).throwNumber(3).expect("getScore", score, hint, "throwDice");
  });

  test("no die is selected after a throw", () => {
    weigh(2);
    const hint = "Each throw ends by unselecting all five dice.";
    const player = new Player().throwTimes(1).expectSelection([], hint, "throwDice");
    player.play(0, 4).throwNumber(2).expectSelection([], hint, "throwDice");
    player.play(2).throwNumber(3).expectSelection([], hint, "throwDice");
  });

  test("toggle selects a die, and a second toggle unselects it", () => {
    weigh(2);
    const player = new Player().throwTimes(1);
    let expected = player.selection();
    for (const index of [1, 4, 0, 1, 3, 2, 0, 4, 2, 3]) {
      const hint = expected.includes(index)
        ? "A die that is selected must become unselected, and the others stay as they are."
        : "toggle changes just the die at that index, counted from 0.";
      expected = POSITIONS.filter((other) => expected.includes(other) !== (other === index));
      player.play(index).expectSelection(expected, hint, "toggle");
    }
  });

  test("a second throw leaves the unselected dice as they are", () => {
    weigh(2);
    const poker = loadPoker();
    for (const chosen of [[1, 3, 4], [0], [2, 4], [0, 1, 2, 3], [3], [1, 2]]) {
      const player = new Player(poker).throwTimes(1).play(...chosen);
      const [before, selected] = [player.dice(), player.selection()];
      const after = player.play("throw").dice();
      const kept = (dice: number[]): string =>
        POSITIONS.map((index) => (selected.includes(index) ? "?" : dice?.[index])).join(" ");
      if (kept(before) === kept(after)) continue;
      const isSorted = new Set(after).size > 1 && String(after) === String([...after].sort());
      const hint = isSorted
        ? "The dice must keep their places. sort changes the array that it is called on, so sort a copy."
        : "Roll a die only if it is selected. Selected means thrown, not kept. Clear the selection after rolling.";
      player.fail(
        {
          Expected: `${kept(before)}, where ? is a thrown die`,
          Got: Array.isArray(after) ? after.join(" ") : show(after),
        },
        hint,
        "throwDice",
      );
    }
  });

  test("scoreHand pays 12 points for a full house", () => {
    const hint = "Three of one face and two of another pay 12. Test for that before three of a kind.";
    checkPaid(scoreHand([4, 2, 4, 4, 2]) ?? giveUpOn("a full house"), 12, "a full house", hint);
  });

  test("scoreHand ends the round", () => {
    new Player()
      .throwTimes(1)
      .play("score")
      .expect("getThrowsTaken", 0, "After any throw, scoreHand sets the throws taken back to 0.", "scoreHand")
      .expectSelection(POSITIONS, "The next round's first throw takes all five dice again.", "scoreHand");
  });
});

describe("view", () => {
  test("the Throw button throws the dice", () => checkJobs(ordinaryRound(), "waiting", "throw control"));
  test("each die can be toggled", () => checkJobs(ordinaryRound(), "toggle control"));
  test("the Score button scores the hand", () => checkJobs(ordinaryRound(), "score control"));
  test("the screen shows the game's five dice", () => checkJobs(ordinaryRound(), "dice"));
  test("the screen shows the score", () => checkJobs(ordinaryRound(), "score"));
  test("the screen shows which dice are selected", () => checkJobs(ordinaryRound(), "selection"));

  test.each(["throw", "toggle", "score"] as const)("the screen is up to date after each %s", (action) => {
    weigh(1.5);
    checkJobs(ordinaryRound(), `redraw after ${action}`);
  });

  test("main shows the view of a new game", checkMain);
});

describe("separation", () => {
  const odd = once(() => oddRound([737, 512, 640, 281]));

  test("the view shows a stand-in's odd score", () => checkFollowsStandIn(odd(), ["score"]));
  test("the view shows a stand-in's odd dice and selection", () => checkFollowsStandIn(odd(), ["dice", "selection"]));
});
