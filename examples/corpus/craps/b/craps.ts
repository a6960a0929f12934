import { readLine } from "rollcall/kit";

const SIDES = 6;
const WINNERS = [7, 11];
const LOSERS = [2, 3, 12];

// what happened in a game
export interface GameResult {
  won: boolean;
  rolls: number;
}

// gives a random face of a die
export function rollDie(): number {
  return 1 + Math.floor(SIDES * Math.random());
}

// throws two dice and adds them up
function rollPair(): number {
  return rollDie() + rollDie();
}

// keeps going after the first roll has set a point
function playPoint(point: number): GameResult {
  let count = 1;
  let total: number;
  do {
    total = rollPair();
    count += 1;
  } while (total !== point && total !== 7);
  return { won: total === point, rolls: count };
}

// plays a whole game
export function playGame(): GameResult {
  const comeOut = rollPair();
  if (WINNERS.includes(comeOut)) return { won: true, rolls: 1 };
  if (LOSERS.includes(comeOut)) return { won: false, rolls: 1 };
  return playPoint(comeOut);
}

// asks the user for the number of games
export function inputNumberOfGames(): number {
  return parseInt(readLine("How many games shall I play? "));
}

// shows one game
export function outputGameResult(gameNumber: number, result: GameResult): void {
  const word = result.won ? "win" : "lose";
  console.log(`Game ${gameNumber} ${word}, number of rolls ${result.rolls}`);
}

// shows the totals
export function outputGameStats(games: number, wins: number): void {
  const fraction = wins / games;
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${fraction.toFixed(3)}`);
}

// runs everything
export function main(): void {
  const howMany = inputNumberOfGames();
  let winCount = 0;
  for (let n = 0; n < howMany; n++) {
    const outcome = playGame();
    if (outcome.won) winCount += 1;
    outputGameResult(n + 1, outcome);
  }
  outputGameStats(howMany, winCount);
}
