// The model: the rules of poker dice. Read spec.md first, then replace each TODO.

/** One player's game, from the first round until the points run out. */
export class PokerDiceGame {
  // TODO: add the fields that a game must remember.

  /** The player's points. */
  getScore(): number {
    // TODO: a new game has 100.
    throw new Error("TODO: write getScore");
  }

  /** The five faces, from left to right. */
  getDice(): number[] {
    // TODO: five whole numbers from 1 to 6, even before the first throw.
    throw new Error("TODO: write getDice");
  }

  /** How often the dice have been thrown in this round. */
  getThrowsTaken(): number {
    // TODO: 0 between rounds, and at most 3.
    throw new Error("TODO: write getThrowsTaken");
  }

  /** Will this die be thrown next? */
  isSelected(index: number): boolean {
    // TODO: before a round's first throw, all five are selected.
    throw new Error("TODO: write isSelected");
  }

  /** Selects a die for the next throw, or puts it back. */
  toggle(index: number): void {
    // TODO: this works only after the first and the second throw.
    throw new Error("TODO: write toggle");
  }

  /** Is a throw allowed now? */
  canThrow(): boolean {
    // TODO: there is one rule for a round's first throw, and another for the later ones.
    throw new Error("TODO: write canThrow");
  }

  /** Throws the selected dice, if a throw is allowed. */
  throwDice(): void {
    // TODO: the first throw of a round costs points, and each throw clears the selection.
    throw new Error("TODO: write throwDice");
  }

  /** Ends the round, and adds what the hand pays to the score. */
  scoreHand(): void {
    // TODO: do nothing between rounds.
    throw new Error("TODO: write scoreHand");
  }

  /** Has the player run out of points? */
  isOver(): boolean {
    // TODO: a game never ends in the middle of a round.
    throw new Error("TODO: write isOver");
  }
}
