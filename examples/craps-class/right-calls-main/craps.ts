import { readLine } from "rollcall/kit";

export interface GameResult {
  won: boolean;
  rolls: number;
}

/** Like randint(low, high) in Python. */
function randInt(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}
/** Like print in Python. */
function print(text: string): void {
  console.log(text);
}
/** Return a die roll. */
export function rollDie(): number {
  return randInt(1, 6);
}
/** Return the result of a game. */
export function playGame(): GameResult {
  let [x, y] = [rollDie(), rollDie()];
  const point = x + y;
  let [won, rolls] = [point === 7 || point === 11, 1];
  if (point >= 4 && point <= 10 && point !== 7) {
    while (true) {
      [x, y] = [rollDie(), rollDie()];
      rolls += 1;
      if (x + y === 7) break;
      if (x + y === point) {
        won = true;
        break;
      }
    }
  }
  return { won, rolls };
}
/** Return int(input()). */
export function inputNumberOfGames(): number {
  return parseInt(readLine("Enter number of games: "));
}
/** Print one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  print(`Game ${gameNumber} ${result.won ? "win" : "lose"}, number of rolls ${result.rolls}`);
}
/** Print the totals. */
export function outputGameStats(games: number, wins: number): void {
  print(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  print(`Win percentage is ${(wins / games).toFixed(4)}`);
}
/** Run the simulation. */
export function main(): void {
  const count = inputNumberOfGames();
  const won: number[] = [];
  for (let i = 0; i < count; i++) {
    const result = playGame();
    outputGameResult(i + 1, result);
    if (result.won) won.push(i);
  }
  outputGameStats(count, won.length);
}

// if __name__ == "__main__":
main();
