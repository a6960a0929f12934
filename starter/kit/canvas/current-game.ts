import type { GameHandlers } from "./surface.js";

let current: AbortController | undefined;

/** Starts a game in place of any other. Ink is slow to load, so no program pays for it before this call. */
export function beginGame(handlers: GameHandlers): void {
  endGame();
  current = new AbortController();
  const { signal } = current;
  void import("./game-loop.js").then(({ runGame }) => runGame(handlers, signal));
}

export function endGame(): void {
  current?.abort();
}

export function hasBegunAGame(): boolean {
  return current !== undefined;
}
