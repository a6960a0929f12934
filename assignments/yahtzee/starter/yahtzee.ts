// Yahtzee. Read spec.md first, then replace each TODO, from the top down.
// Add the fields and constructors that you need. The spec shows how to import from the kit.

/** One six-sided die. */
export class Dice {
  /** Rolls the die, remembers the face that came up, and returns it. */
  roll(): number {
    // TODO: keep the face in a field.
    throw new Error("TODO: write Dice.roll");
  }

  /** Returns the face that came up last. */
  getValue(): number {
    // TODO: return the face without rolling again.
    throw new Error("TODO: write Dice.getValue");
  }

  /** Draws the image of the face, with its top left corner at x, y. */
  draw(x: number, y: number, width: number): void {
    // TODO: use drawImage.
    throw new Error("TODO: write Dice.draw");
  }
}

/** One throw of five dice. */
export class Turn {
  // TODO: add a constructor that makes five Dice and rolls each of them.

  /** Returns the five faces. */
  getValues(): number[] {
    // TODO: ask each Dice for its value.
    throw new Error("TODO: write Turn.getValues");
  }

  /** Draws the dice, none on top of another. */
  draw(): void {
    // TODO: tell each Dice where to draw itself.
    throw new Error("TODO: write Turn.draw");
  }

  /** Says whether all five dice show the same face. */
  isYahtzee(): boolean {
    // TODO: compare the five faces.
    throw new Error("TODO: write Turn.isYahtzee");
  }

  /** Names the highest combination that the dice make. */
  determineCombination(): string {
    // TODO: this one is the bonus. If you skip it, leave it as it is and do not call it.
    throw new Error("TODO: write Turn.determineCombination");
  }
}

/** The game: one turn after another. */
export class Yahtzee {
  // TODO: start with a first Turn, kept in a field.

  /** Starts the next round, with a new turn. */
  nextRound(): void {
    // TODO: replace the Turn with a new one.
    throw new Error("TODO: write Yahtzee.nextRound");
  }

  /** Returns the turn of this round. */
  getTurn(): Turn {
    // TODO: return the Turn without making a new one.
    throw new Error("TODO: write Yahtzee.getTurn");
  }

  /** Draws the dice, and a caption. */
  draw(): void {
    // TODO: let the Turn draw itself, then write the caption with drawText.
    throw new Error("TODO: write Yahtzee.draw");
  }
}

/** Shows the game, and starts the next round on each click or key. */
export function main(): void {
  // TODO: make a Yahtzee, and call startGame.
  throw new Error("TODO: write main");
}
