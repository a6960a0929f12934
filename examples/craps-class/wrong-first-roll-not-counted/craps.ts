import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
/** step 1: die */
export function rollDie(): number { return 1 + Math.floor(Math.random() * 6); }
/** step 2: game */
export function playGame(): GameResult {
  const answer: GameResult = { won: false, rolls: 0 };
  const start = rollDie() + rollDie();
  if (start === 7 || start === 11) {
    answer.won = true;
  } else if (start > 3 && start < 12) {
    let current: number;
    do {
      current = rollDie() + rollDie();
      answer.rolls += 1;
    } while (current !== 7 && current !== start);
    answer.won = current === start;
  }
  return answer;
}
/** step 3: ask */
export function inputNumberOfGames(): number { return Number(readLine("Type a number of games ")); }
/** step 4: a line */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  const tail = ", number of rolls " + result.rolls.toString();
  console.log("Game " + gameNumber.toString() + (result.won ? " win" : " lose") + tail);
}
/** step 5: two lines */
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of " + games.toString() + " games, won " + wins.toString() + " and lost " + (games - wins).toString());
  console.log("Win percentage is " + (wins / games).toString());
}
/** step 6: together */
export function main(): void {
  let winCount = 0;
  const gameCount = inputNumberOfGames();
  for (let step = 1; step <= gameCount; step = step + 1) {
    const answer = playGame();
    if (answer.won) { winCount += 1; }
    outputGameResult(step, answer);
  }
  outputGameStats(gameCount, winCount);
}
