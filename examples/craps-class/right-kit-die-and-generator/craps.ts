import { Die, readLine as ask } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }

/** The kit has a die already, so why write one? */
export const rollDie = function (): number {
  return new Die().value;
};
/** An endless supply of rolls. */
function* sums(): Generator<number, never> {
  for (;;) yield rollDie() + rollDie();
}
/** Takes rolls until the game is decided. */
export const playGame = function (): GameResult {
  const supply = sums();
  const point = supply.next().value;
  if (/^(2|3|7|11|12)$/.test(`${point}`)) return { won: point % 4 === 3 && point > 3, rolls: 1 };
  let rolls = 1;
  for (const sum of supply) {
    rolls++;
    if (sum === 7) break;
    if (sum === point) return { won: true, rolls };
  }
  return { won: false, rolls };
};
/** Asks. */
export const inputNumberOfGames = function (): number {
  return Number(ask("Games to simulate: "));
};
/** Logs a game. */
export const outputGameResult = function (gameNumber: number, result: GameResult): void {
  console.log("Game ".concat(`${gameNumber}`, result.won ? " win" : " lose", ", number of rolls ", `${result.rolls}`));
};
/** Logs the totals. */
export const outputGameStats = function (games: number, wins: number): void {
  console.log(`Out of ${games} games, won ${wins} and lost ${games - wins}`);
  console.log(`Win percentage is ${Number((wins / games).toFixed(2))}`);
};
/** Runs. */
export const main = function (): void {
  const games = inputNumberOfGames();
  let losses = 0;
  for (let left = games; left > 0; left--) {
    const result = playGame();
    outputGameResult(games - left + 1, result);
    if (!result.won) losses++;
  }
  outputGameStats(games, games - losses);
};
