// The suites leave these alone, because students need not write them. The arcade and readers rely on them all the same.
import { RockPaperScissors } from "../../../assignments/rock-paper-scissors/reference/rock-paper-scissors.js";

afterEach(() => jest.restoreAllMocks());

test("the reference counts wins, losses and ties, and no tie as a game", () => {
  jest.spyOn(Math, "random").mockReturnValue(0);
  const match = new RockPaperScissors();
  for (const move of ["paper", "rock", "rock", "scissors", "rock", "paper"]) match.play(move);

  expect(match.getComputerMove()).toBe("rock");
  expect([match.getWins(), match.getLosses(), match.getDraws(), match.getTotalGames()]).toEqual([2, 1, 3, 3]);
});
