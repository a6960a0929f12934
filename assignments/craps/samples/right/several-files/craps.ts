import { playGame } from "./game.js";
import { inputNumberOfGames, outputGameResult, outputGameStats, outputWelcome } from "./screen";

export * from "./game.js";
export * from "./screen";

/** Plays the games and reports them. */
export function main(): void {
  outputWelcome();
  const games = inputNumberOfGames();
  let wins = 0;
  for (let index = 0; index < games; index += 1) {
    const result = playGame();
    if (result.won) wins += 1;
    outputGameResult(index + 1, result);
  }
  outputGameStats(games, wins);
}
