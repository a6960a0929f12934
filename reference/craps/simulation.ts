import { playGame } from "../../assignments/craps/reference/craps.js";

export const EXACT_CHANCE = { wins: 244, games: 495 };

export const FEWEST_GAMES = 10;

export interface Sample {
  games: number;
  wins: number;
}

/** Plays many games, a step at a time. Each step multiplies the count by the same factor, to suit a log scale. */
export class Simulation {
  readonly samples: Sample[] = [];

  constructor(
    readonly games: number,
    readonly steps: number,
  ) {}

  get latest(): Sample {
    return this.samples.at(-1) ?? { games: 0, wins: 0 };
  }

  get isDone(): boolean {
    return this.samples.length === this.steps;
  }

  /** How many games have been played once this step is taken. */
  gamesAt(step: number): number {
    return Math.round(FEWEST_GAMES * (this.games / FEWEST_GAMES) ** (step / (this.steps - 1)));
  }

  step(): void {
    if (this.isDone) return;
    const goal = this.gamesAt(this.samples.length);
    let { games, wins } = this.latest;
    for (; games < goal; games++) if (playGame().won) wins++;
    this.samples.push({ games, wins });
  }
}
