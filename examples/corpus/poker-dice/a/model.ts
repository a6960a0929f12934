// The model: the rules of poker dice.
import { Hand } from "rollcall/kit";

/** One player's game, from the first round until the points run out. */
export class PokerDiceGame {
  private score = 100;
  private hand = new Hand();
  private throwsTaken = 0;
  private selected = [true, true, true, true, true];

  /** The player's points. */
  getScore(): number {
    return this.score;
  }

  /** The five faces, from left to right. */
  getDice(): number[] {
    return this.hand.values();
  }

  /** How often the dice have been thrown in this round. */
  getThrowsTaken(): number {
    return this.throwsTaken;
  }

  /** Will this die be thrown next? */
  isSelected(index: number): boolean {
    return this.selected[index];
  }

  /** Selects a die for the next throw, or puts it back. */
  toggle(index: number): void {
    if (this.throwsTaken === 1 || this.throwsTaken === 2) {
      this.selected[index] = !this.selected[index];
    }
  }

  /** Is a throw allowed now? */
  canThrow(): boolean {
    if (this.throwsTaken === 0) {
      return this.score >= 10;
    }
    return this.throwsTaken < 3 && this.selected.includes(true);
  }

  /** Throws the selected dice, if a throw is allowed. */
  throwDice(): void {
    if (!this.canThrow()) {
      return;
    }
    if (this.throwsTaken === 0) {
      this.score -= 10;
    }
    const which: number[] = [];
    for (let i = 0; i < 5; i++) {
      if (this.selected[i]) {
        which.push(i);
      }
    }
    this.hand.roll(which);
    this.throwsTaken++;
    this.selected = [false, false, false, false, false];
  }

  /** Ends the round, and adds what the hand pays to the score. */
  scoreHand(): void {
    if (this.throwsTaken > 0) {
      this.score += this.hand.payout();
      this.throwsTaken = 0;
      this.selected = [true, true, true, true, true];
    }
  }

  /** Has the player run out of points? */
  isOver(): boolean {
    return this.throwsTaken === 0 && this.score < 10;
  }
}
