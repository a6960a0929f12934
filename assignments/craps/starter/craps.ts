// Craps. Read spec.md first, then replace each TODO, from the top down.

/** How one game of craps ended. */
export interface GameResult {
  won: boolean;
  rolls: number;
}

/** Rolls one die, and returns a whole number from 1 to 6. */
export function rollDie(): number {
  // TODO: the spec shows how to write this one.
  throw new Error("TODO: write rollDie");
}

/** Plays one game to its end. */
export function playGame(): GameResult {
  // TODO: roll two dice, and go on rolling until the game is won or lost.
  throw new Error("TODO: write playGame");
}

/** Asks how many games to play, and returns the answer. */
export function inputNumberOfGames(): number {
  // TODO: ask with readLine. The spec shows how to import it.
  throw new Error("TODO: write inputNumberOfGames");
}

/** Prints the line for one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  // TODO: print one line, such as "Game 2 lose, number of rolls 8".
  throw new Error("TODO: write outputGameResult");
}

/** Prints the totals, and the fraction of the games that were won. */
export function outputGameStats(games: number, wins: number): void {
  // TODO: print the two closing lines.
  throw new Error("TODO: write outputGameStats");
}

/** Plays as many games as the user asks for, then reports how they went. */
export function main(): void {
  // TODO: put the functions above together. main itself neither reads nor prints.
  throw new Error("TODO: write main");
}
