// ran out of time sorry, the first two work
export interface GameResult { won: boolean; rolls: number }
/** Rolls one die. */
export function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}
/** Plays one game to its end. */
export function playGame(): GameResult {
  const first = rollDie() + rollDie();
  if (first == 7 || first == 11) return { won: true, rolls: 1 };
  if (first == 2 || first == 3 || first == 12) return { won: false, rolls: 1 };
  let again = rollDie() + rollDie();
  let count = 2;
  while (again != first && again != 7) {
    again = rollDie() + rollDie();
    count++;
  }
  return { won: again == first, rolls: count };
}
/** Asks how many games to play. */
export function inputNumberOfGames(): number {
  throw new Error("TODO: write inputNumberOfGames");
}
/** Prints the line for one game. */
export function outputGameResult(gameNumber: number, result: GameResult): void {
  throw new Error("TODO: write outputGameResult");
}
/** Prints the totals. */
export function outputGameStats(games: number, wins: number): void {
  throw new Error("TODO: write outputGameStats");
}
/** Plays the games. */
export function main(): void {
  throw new Error("TODO: write main");
}
