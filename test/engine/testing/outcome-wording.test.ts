import fc from "fast-check";
import { readResult } from "../../../grader/engine/testing/outcome-wording.js";

const WORDINGS = {
  win: [
    "You win!",
    "And the winner is...\nyou!",
    "You win...\nComputer: 0",
    "WINNER\nComputer: 0, you: 1",
    "This game is won by player one.",
    "The computer's rock gives you the win",
    "The computer drew rock, so you win",
    "You tied the match with that win",
    "Win: computer played rock",
    "YOU WON",
    "win",
    "Result: win",
    "You are the winner.",
    "Winner: you",
    "Winner: Student 017",
    "Winner! Computer 0, you 1",
    "Computer lost.",
    "Computer loses",
    "The computer is the loser",
    "Loser: computer",
    "Bother, I lose.",
    "You beat the computer and won",
    "You beat the computer and win",
    "Sorry computer, you win",
    "Computer: You win!",
    "The computer chose rock and you won",
    "You: paper, Computer: rock -> WIN",
    "You vs Computer: WIN",
    "Result: win (computer played rock)",
    "A win against the computer",
    "Game 2 won",
    "You win 1-0",
    "You win 2 out of 3",
    "You won't believe it: you win",
    "Lost: 0  Won: 1\nYou win",
    "You win! Wins: 1, losses: 0, ties: 4",
    "That is not a tie. You win.",
    "A window of opportunity opens. Withdraw nothing, for you won.",
  ],
  lose: [
    "You lose.",
    "And the winner is...\n\nthe computer!",
    "Winner:\nComputer",
    "The computer\nwins this one",
    "This game is won by\nthe computer",
    "This game is won by player two.",
    "Player 2 wins",
    "The computer player wins",
    "you lost",
    "Loser!",
    "Computer wins",
    "The computer takes the win",
    "Computer is this round's winner",
    "The computer is the clear winner",
    "Win: computer",
    "The computer beat you loser",
    "computer win",
    "The computer has won this one",
    "The computer, sadly, wins",
    "The computer beats you and wins",
    "The computer is the winner",
    "Computer's the winner",
    "Your opponent wins",
    "CPU WINS 1-0",
    "I win!",
    "I've won",
    "The computer played well. It wins.",
    "Winner: computer",
    "Winner -> Computer",
    "And the winner of game 2 is… the computer!",
    "A win for the computer",
    "Game 1 won by the computer",
    "The win goes to the computer",
    "You lose to the computer",
    "Lost to the computer",
    "The computer beat you, loser!",
    "Computer picked well, so you lost",
    "You: rock, Computer: paper -> lose",
    "You won't like this: you lose",
    "You won’t like this. Computer wins.",
    "You didn't win.",
    "You did not win, you lost",
    "Wins: 1\nLosses: 1\nYou lose",
    "Score: 1 won, 1 lost\nResult: lose",
    "Your wins: 0 | Computer wins: 1\nYou lose",
    "You lose.\nGame over! You won 1 out of 3 games.",
  ],
  tie: [
    "Game was a tie. Let's play that one again...",
    "DRAW",
    "It's a draw, so play on to win",
    "You tied",
    "Tied!",
    "The computer and you tie",
    "Nobody wins",
    "No one won. It's a tie.",
    "No winner: a tie",
    "Neither of you wins",
    "Winner: none",
    "Winner: tie",
    "You didn't win or... well, it is a tie",
    "Draw: 1 - 1",
    "Wins 0 Losses 0\nTie",
  ],
};

describe.each(Object.entries(WORDINGS))("a %s", (result, wordings) => {
  test.each(wordings)("is read from %j", (text) => {
    expect(readResult(text)?.result).toBe(result);
  });
});

test.each([
  ["Paper wins", "win"],
  ["Rock loses to paper", "win"],
  ["Rock lost.", "win"],
  ["Rock wins", "lose"],
  ["Paper covers rock, win!", "win"],
  ["paper vs rock WON", "win"],
])("%j is a %s for a player who holds paper against rock", (text, result) => {
  expect(readResult(text, { player: ["paper"], computer: ["rock"] })?.result).toBe(result);
});

test.each(["", "You beat me!", "You won't get another go", "The window is closed", "Entities withdrawn"])(
  "%j gives no result",
  (text) => {
    expect(readResult(text)).toBeUndefined();
  },
);

test.each([
  "HAL wins",
  "HAL 9000 wins",
  "🤖 wins!",
  "Deep Blue has won",
  "Your rival wins",
  "Your rival won",
  "Winner: Marvin",
  "Marvin is the winner",
  "Marvin takes the win",
  "A win for the house",
  "Won by player two",
])("%j could be about either side", (text) => {
  expect(readResult(text)?.isGuess).toBe(true);
});

test.each(["You win", "Computer wins", "Game 2 won", "You have won", "Winner: you", "Sorry, you lost", "Paper wins"])(
  "%j is no guess",
  (text) => {
    expect(readResult(text, { player: ["paper"] })).not.toHaveProperty("isGuess");
  },
);

test("the reading quotes the line that decided", () => {
  expect(readResult("Wins: 0\n  Computer wins!  \nYou need 2 to win")).toEqual({
    result: "lose",
    line: "Computer wins!",
  });
});

const seeded = { seed: 20_240_607, numRuns: 500 };
const fragment = fc.oneof(
  fc.constantFrom(..."win wins won't lost tie winner computer you not by the 2 : . \n constructor".split(" ")),
  fc.string({ unit: "binary", maxLength: 5 }),
);
const anyText = fc.array(fragment, { maxLength: 30 }).map((fragments) => fragments.join(" "));

test("any text gives no result, or a result and its own words", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const reading = readResult(text);
      if (reading === undefined) return;
      expect(["win", "lose", "tie"]).toContain(reading.result);
      expect(text.replace(/\s+/g, " ")).toContain(reading.line.replace(/\s+/g, " "));
    }),
    seeded,
  );
});

test("nothing that follows a plain statement changes it", () => {
  const statement = fc.constantFrom(["You win.", "win"], ["Computer wins!", "lose"], ["A tie.", "tie"]);
  fc.assert(
    fc.property(statement, anyText, ([said, result], rest) => readResult(`${said}\n${rest}`)?.result === result),
    seeded,
  );
});
