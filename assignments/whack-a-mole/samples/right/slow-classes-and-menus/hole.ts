import type { Rect } from "rollcall/kit";

/** A kind of animal. One with a helmet takes two hits. */
export interface Species {
  friendly: boolean;
  points: number;
  hits: number;
}

/** One square, which knows its own place. */
export class Hole {
  species: Species | null = null;
  hitsTaken = 0;
  ticksLeft = 0;
  hasMole = false;
  isGood = false;
  whacked = false;
  readonly bounds: Rect;

  /** An empty hole. */
  constructor(row: number, column: number) {
    this.bounds = { x: 30 + column * 16, y: row * 8, width: 16, height: 8 };
  }

  /** Puts an animal in the hole, or with null empties it. */
  fill(species: Species | null, ticks: number): void {
    this.species = species;
    this.hasMole = species !== null;
    this.isGood = species?.friendly ?? false;
    this.ticksLeft = ticks;
    this.hitsTaken = 0;
    this.whacked = false;
  }
}
