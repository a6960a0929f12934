import { Turn } from "../../assignments/yahtzee/reference/yahtzee.js";

/** Every throw so far: the last one, and how often each combination has come. */
export class Throws {
  last?: Turn;
  total = 0;
  /** How many throws the last request took. */
  batch = 0;
  readonly counts = new Map<string, number>();

  /** Throws until `isEnough` says so, and at least once. */
  throwUntil(isEnough: (turn: Turn, thrown: number) => boolean): void {
    this.batch = 0;
    do {
      this.last = new Turn();
      const combination = this.last.determineCombination();
      this.counts.set(combination, (this.counts.get(combination) ?? 0) + 1);
      this.total++;
      this.batch++;
    } while (!isEnough(this.last, this.batch));
  }
}
