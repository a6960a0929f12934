// Students run these checks themselves. Each top-level describe is a criterion of assignment.yaml.
import { expectEveryRun, explain, fail, printed, rule, weigh } from "rollcall/testing";
import { loadPig } from "./program.js";
import { expectRollsShown, expectScores, expectTurn, expectTurnsTaken, expectWinner } from "./expectations.js";

describe("rollDie", () => {
  test("rollDie gives the whole numbers 1 to 6, and nothing else", () => {
    rule("die");
    explain({ Tried: "300 rolls", hint: "Math.random() is at least 0 and below 1. What are your lowest and highest?" });
    const counts = loadPig().tally(300, (code) => code.rollDie());
    expect([...counts.keys()].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

describe("computerTurn", () => {
  beforeEach(() => rule("computer-turn"));

  test("computerTurn holds once it is past 20", () =>
    expectTurn("computerTurn", { rolls: [6, 5, 6, 5], points: 22, hint: "Add up the rolls until they reach 20." }));

  test("computerTurn scores nothing after a 1", () =>
    expectTurn("computerTurn", { rolls: [4, 1], points: 0, hint: "A 1 ends the turn, and loses its points." }));

  test("computerTurn prints each roll", () => {
    rule("rolls-shown");
    expectRollsShown("computerTurn", "Computer rolls", [4, 2, 1]);
  });
});

describe("playerTurn", () => {
  beforeEach(() => rule("player-turn"));

  test("playerTurn rolls until the player holds", () =>
    expectTurn("playerTurn", {
      rolls: [3, 4],
      answers: ["roll", "hold"],
      points: 7,
      hint: 'Roll first, and then ask. On "hold", return the sum of the rolls.',
    }));

  test("playerTurn scores nothing after a 1", () =>
    expectTurn("playerTurn", {
      rolls: [5, 1],
      answers: ["roll"],
      points: 0,
      hint: "A 1 ends the turn with no question, and loses its points.",
    }));

  test("playerTurn prints each roll", () => {
    rule("rolls-shown");
    expectRollsShown("playerTurn", "You roll", [3, 5, 1], ["roll", "roll"]);
  });
});

describe("main", () => {
  test("main takes turns until a score passes the goal", () => {
    rule("turns");
    expectTurnsTaken(30, [8, 21, 0, 22], "You go first. Go on only while both scores are below the goal.");
  });

  test("main prints the score after each round", () => {
    rule("scores");
    expectScores(30, [8, 21, 5, 22], ["Score: you 8, computer 21", "Score: you 13, computer 43"]);
  });

  test("main says when the computer wins", () => {
    rule("winner");
    expectWinner(15, [4, 22], "Computer wins!");
  });

  test("a game can be played, with your own functions", () => {
    rule("playable");
    weigh(0);
    expectEveryRun((seed) => {
      const program = loadPig(seed);
      program.type("30", ...Array(200).fill("hold"));
      explain({ Tried: "a game to 30, holding every time", Expected: "turns, and then an end" });
      if (program.run() === "end-of-input") fail({ Got: "it never ended", at: "main" });
      if (!/roll/i.test(program.output)) fail({ Got: printed(program.transcript), at: "main" });
    });
  });
});
