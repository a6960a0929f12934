import { readLine } from "rollcall/kit";

/** How one game of craps ended. */
export interface GameResult {
  won: boolean;
  rolls: number;
}

/** Rolls one die, and returns a whole number from 1 to 6. */
export function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}

/** Plays one game to its end. */
export function playGame(): GameResult {
  const point = rollDie() + rollDie();
  let rolls = 1;
  if (point === 7 || point === 11) return { won: true, rolls };
  if (point === 2 || point === 3 || point === 12) return { won: false, rolls };
  while (true) {
    const sum = rollDie() + rollDie();
    rolls++;
    if (sum === point || sum === 11) return { won: true, rolls };
    if (sum === 7) return { won: false, rolls };
  }
}

/** Asks how many games to play, and returns the answer. */
export function inputNumberOfGames(): number {
  return Number(readLine("Enter the number of games to play -> "));
}

/** Prints the line for one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  console.log(`Game ${gameNumber} ${result.won ? "win" : "lose"}, number of rolls ${result.rolls}`);
}

/** Prints the totals, and the fraction of the games that were won. */
export function outputGameStats(games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${(wins / games).toFixed(4)}`);
}

/** Plays as many games as the user asks for, then reports how they went. */
export function main(): void {
  const games = inputNumberOfGames();
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    const result = playGame();
    outputGameResult(game, result);
    if (result.won) wins++;
  }
  outputGameStats(games, wins);
}
