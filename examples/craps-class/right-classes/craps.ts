import { readLine } from "rollcall/kit";

export interface GameResult { won: boolean; rolls: number }

/** Throws the dice and remembers how often (we did objects at school). */
class Shooter {
  #throws = 0;
  /** Throws both dice. */
  shoot(): number {
    this.#throws++;
    return rollDie() + rollDie();
  }
  /** Packs up the result. */
  finish(won: boolean): GameResult {
    return { won, rolls: this.#throws };
  }
}

/** Counts wins. */
class Tally {
  wins = 0;
  /** Takes note of a game. */
  record(result: GameResult): void {
    if (result.won) this.wins++;
  }
}

/** One die. */
export function rollDie(): number { return Math.trunc(Math.random() * 6 + 1); }

/** One game with a new Shooter. */
export function playGame(): GameResult {
  const shooter = new Shooter();
  const point = shooter.shoot();
  if (point === 7 || point === 11) return shooter.finish(true);
  if (point < 4 || point > 11) return shooter.finish(false);
  let next = shooter.shoot();
  while (next !== 7 && next !== point) next = shooter.shoot();
  return shooter.finish(next !== 7);
}

/** Prompts. */
export function inputNumberOfGames(): number { return Number.parseInt(readLine("Games: ").trim()); }

/** Reports a game. */
export function outputGameResult(gameNumber: number, { won, rolls }: GameResult): void {
  console.log("Game %d %s, number of rolls %d", gameNumber, won ? "win" : "lose", rolls);
}

/** Reports the lot. */
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of %d games, won %d and lost %d", games, wins, games - wins);
  console.log("Win percentage is %f", wins / games);
}

/** Entry point. */
export function main(): void {
  const tally = new Tally();
  const games = inputNumberOfGames();
  for (let id = 1; id <= games; id++) {
    const result = playGame();
    tally.record(result);
    outputGameResult(id, result);
  }
  outputGameStats(games, tally.wins);
}
