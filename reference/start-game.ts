import type { ComponentType } from "react";
import { seedRandom } from "../starter/kit/seed-random.js";
import type { ArcadeGame } from "./games.js";

export interface StartedGame {
  game: ArcadeGame;
  View: ComponentType;
}

/** Loads a game. The seed starts afresh each time, so a game goes the same way whatever was played before it. */
export async function startGame(game: ArcadeGame, seed: number | undefined): Promise<StartedGame> {
  const View = await game.load();
  if (seed !== undefined) seedRandom(seed);
  return { game, View };
}
