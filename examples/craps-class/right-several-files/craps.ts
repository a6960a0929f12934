import { playGame } from "./rules.js";
import { inputNumberOfGames, outputGameResult, outputGameStats } from "./screen.js";
export * from "./rules.js";
export { inputNumberOfGames, outputGameResult, outputGameStats };

/** Ties the modules together. */
export function main(): void {
  const total = inputNumberOfGames();
  let victories = 0;
  for (const index of Array(total).keys()) {
    const game = playGame();
    victories += game.won ? 1 : 0;
    outputGameResult(index + 1, game);
  }
  outputGameStats(total, victories);
}
