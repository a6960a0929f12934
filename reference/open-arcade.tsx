import { openFullScreen } from "../starter/kit/terminal/full-screen.js";
import { Arcade } from "./arcade.js";
import type { ArcadeGame } from "./games.js";
import { COLUMNS, ROWS } from "./shell/size.js";
import { startGame } from "./start-game.js";

/** Runs the arcade until the player quits, from the menu or straight in a game. */
export async function openArcade(game: ArcadeGame | undefined, seed: number | undefined): Promise<void> {
  const first = game && (await startGame(game, seed));
  await openFullScreen(<Arcade first={first} seed={seed} />, { columns: COLUMNS, rows: ROWS })?.closed;
}
