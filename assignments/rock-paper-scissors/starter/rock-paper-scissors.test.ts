// Your own tests. Run them with `npm test`. This one fails until judge is written.
import { judge } from "./rock-paper-scissors.js";

test("rock beats scissors", () => {
  expect(judge("rock", "scissors")).toBe("win");
});

// Add tests for the other pairs of moves. To test main, see scriptInput and printedBy in README.md.
