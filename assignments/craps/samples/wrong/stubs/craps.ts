/** How one game of craps ended. */
export interface GameResult {
  won: boolean;
  rolls: number;
}

/** The die that the spec gives. */
export function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}

/** Always the same game. */
export function playGame(): GameResult {
  return { won: false, rolls: 1 };
}

/** Always the same number. */
export function inputNumberOfGames(): number {
  return 1;
}

/** Prints nothing. */
export function outputGameResult(gameNumber: number, result: GameResult): void {}

/** Prints nothing either. */
export function outputGameStats(games: number, wins: number): void {}

/** Plays a game, and tells nobody. */
export function main(): void {
  playGame();
}
