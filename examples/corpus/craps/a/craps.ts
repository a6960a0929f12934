// Craps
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
  const first = rollDie() + rollDie();
  let rolls = 1;
  if (first === 7 || first === 11) {
    return { won: true, rolls: 1 };
  }
  if (first === 2 || first === 3 || first === 12) {
    return { won: false, rolls: 1 };
  }
  while (true) {
    const sum = rollDie() + rollDie();
    rolls++;
    if (sum === first) {
      return { won: true, rolls: rolls };
    }
    if (sum === 7) {
      return { won: false, rolls: rolls };
    }
  }
}

/** Asks how many games to play, and returns the answer. */
export function inputNumberOfGames(): number {
  const answer = readLine("Enter the number of games to play -> ");
  return Number(answer);
}

/** Prints the line for one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  if (result.won) {
    console.log("Game " + gameNumber + " win, number of rolls " + result.rolls);
  } else {
    console.log("Game " + gameNumber + " lose, number of rolls " + result.rolls);
  }
}

/** Prints the totals, and the fraction of the games that were won. */
export function outputGameStats(games: number, wins: number): void {
  const losses = games - wins;
  console.log("Out of " + games + " games, won " + wins + " and lost " + losses);
  console.log("Win percentage is " + (wins / games).toFixed(4));
}

/** Plays as many games as the user asks for, then reports how they went. */
export function main(): void {
  const games = inputNumberOfGames();
  let wins = 0;
  for (let i = 1; i <= games; i++) {
    const result = playGame();
    outputGameResult(i, result);
    if (result.won) {
      wins++;
    }
  }
  outputGameStats(games, wins);
}
