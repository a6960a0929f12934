const SIDES = 6;

/** A six-sided die. A new one has already been rolled. */
export class Die {
  private face = 1;

  constructor() {
    this.roll();
  }

  /** Rolls the die, and returns the face that came up: a whole number from 1 to 6. */
  roll(): number {
    this.face = Math.floor(Math.random() * SIDES) + 1;
    return this.face;
  }

  /** The face that is up now. Read it without brackets: `die.value`. */
  get value(): number {
    return this.face;
  }
}
