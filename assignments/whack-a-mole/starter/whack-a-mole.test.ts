// Your own tests. Run them with `npm test`. This one fails until handleClick is written.
import { handleClick, newGame, squareBounds } from "./whack-a-mole.js";

test("whacking a bad mole raises the score", () => {
  const game = newGame();
  game.board[0][0] = { ...game.board[0][0], hasMole: true, isGood: false, ticksLeft: 10, whacked: false };
  const square = squareBounds(game, 0, 0);

  handleClick(game, square.x + 1, square.y + 1);

  expect(game.score).toBeGreaterThan(0);
});

// Add tests for a good mole, for a second click on the same mole, and for a click that misses.
