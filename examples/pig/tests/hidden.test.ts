// These run only when you grade. They try the edges of the rules that the spec states.
import { chooser, FACES, fail, fairnessOf, rule } from "rollcall/testing";
import { loadPig } from "./program.js";
import { expectTurn, expectTurnsTaken, expectWinner } from "./expectations.js";

describe("rollDie", () => {
  test("rollDie favours none of its faces", () => {
    rule("die");
    const { skewed, counts, trials } = fairnessOf(loadPig(), FACES, (code) => code.rollDie());
    // Wrong and missing faces are the public check's business, so a die of 0 to 5 fails only there.
    if (skewed.length === 0) return;
    fail({
      Tried: `${trials} rolls`,
      Expected: "each face about as often as the others",
      Got: FACES.map((face) => `${face} came ${counts.get(face) ?? 0} times`).join("\n"),
      hint: "Each face needs an equal share of Math.random(). Math.floor(Math.random() * 6) + 1 gives it that.",
    });
  });
});

describe("computerTurn", () => {
  beforeEach(() => rule("computer-turn"));

  test("computerTurn holds at exactly 20", () =>
    expectTurn("computerTurn", { rolls: [6, 6, 6, 2], points: 20, hint: "Exactly 20 is enough to hold." }));

  test("computerTurn rolls again at 19", () =>
    expectTurn("computerTurn", { rolls: [5, 5, 5, 4, 3], points: 22, hint: "19 is not enough to hold." }));
});

describe("playerTurn", () => {
  beforeEach(() => rule("player-turn"));

  test("playerTurn lets the player go on past 20", () =>
    expectTurn("playerTurn", {
      rolls: [6, 6, 6, 6, 2],
      answers: ["roll", "roll", "roll", "roll", "hold"],
      points: 26,
      hint: "Only the computer has to hold at 20.",
    }));

  test("playerTurn rolls again on any answer but hold", () => {
    rule("player-turn", "fragile");
    expectTurn("playerTurn", {
      rolls: [2, 3, 4],
      answers: ["again", "yes", "hold"],
      points: 9,
      hint: 'Compare the answer with "hold". Anything else means another roll.',
    });
  });
});

describe("main", () => {
  test("main stops as soon as you reach the goal", () => {
    rule("turns");
    // A course's secret seed changes what `chooser` chooses.
    const goal = chooser("goal").between(40, 90);
    expectTurnsTaken(goal, [goal - 2, 20, 2], "Once you have the goal, even exactly, the computer gets no more turns.");
  });

  test("main stops when the computer has exactly the goal", () => {
    rule("turns");
    expectTurnsTaken(20, [19, 20], "A score that equals the goal has reached it.");
  });

  test("main says when you win", () => {
    rule("winner");
    expectWinner(10, [10, 0], "You win!");
  });
});
