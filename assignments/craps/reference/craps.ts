import { readLine } from "rollcall/kit";

/** How one game of craps ended. */
export interface GameResult {
  won: boolean;
  rolls: number;
}

/** What a roll means for the player. */
export type Verdict = "win" | "lose" | "roll again";

const SIDES = 6;

/** Rolls one die, and returns a whole number from 1 to 6. */
export function rollDie(): number {
  return Math.floor(Math.random() * SIDES) + 1;
}

/** Rolls both dice, and returns their sum. */
function rollDice(): number {
  return rollDie() + rollDie();
}

/** Says what the first roll of a game means. */
export function judgeFirstRoll(sum: number): Verdict {
  if (sum === 7 || sum === 11) {
    return "win";
  }
  if (sum === 2 || sum === 3 || sum === 12) {
    return "lose";
  }
  return "roll again";
}

/** Says what a roll means once the point is set. */
export function judgeLaterRoll(sum: number, point: number): Verdict {
  if (sum === point) {
    return "win";
  }
  if (sum === 7) {
    return "lose";
  }
  return "roll again";
}

/** Plays one game to its end. */
export function playGame(): GameResult {
  const firstSum = rollDice();
  let rolls = 1;
  let verdict = judgeFirstRoll(firstSum);

  // If the first roll did not end the game, its sum is now the point.
  while (verdict === "roll again") {
    verdict = judgeLaterRoll(rollDice(), firstSum);
    rolls++;
  }
  return { won: verdict === "win", rolls: rolls };
}

/** Asks how many games to play, until the answer is a whole number above 0. */
export function inputNumberOfGames(): number {
  while (true) {
    const games = Number(readLine("Enter the number of games to play -> "));
    if (Number.isInteger(games) && games > 0) {
      return games;
    }
    console.log("Please type a whole number, 1 or more.");
  }
}

/** Prints the line for one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  const outcome = result.won ? "win" : "lose";
  console.log(`Game ${gameNumber} ${outcome}, number of rolls ${result.rolls}`);
}

/** Prints the totals, and the fraction of the games that were won. */
export function outputGameStats(games: number, wins: number): void {
  const losses = games - wins;
  const fractionWon = wins / games;
  console.log(`Out of ${games} games, won ${wins} and lost ${losses}`);
  console.log(`Win percentage is ${fractionWon.toFixed(4)}`);
}

/** Plays as many games as the user asks for, then reports how they went. */
export function main(): void {
  const games = inputNumberOfGames();
  let wins = 0;

  for (let gameNumber = 1; gameNumber <= games; gameNumber++) {
    const result = playGame();
    outputGameResult(gameNumber, result);
    if (result.won) {
      wins++;
    }
  }
  outputGameStats(games, wins);
}
