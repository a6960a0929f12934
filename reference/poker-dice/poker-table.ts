import { PokerDiceGame, ROUND_COST, THROWS_PER_ROUND } from "../../assignments/poker-dice/reference/model.js";

/** The reference game, and what the screen needs to remember about it. */
export class PokerTable {
  readonly game = new PokerDiceGame();
  rounds = 0;
  best = this.game.getScore();
  /** For each die, whether the last throw took it. */
  thrown: boolean[] = [];

  get isInRound(): boolean {
    return this.game.getThrowsTaken() > 0;
  }

  get throwsLeft(): number {
    return THROWS_PER_ROUND - this.game.getThrowsTaken();
  }

  get canSelect(): boolean {
    return this.isInRound && this.throwsLeft > 0;
  }

  /** What the round that has just ended paid. */
  get paid(): number {
    return this.rounds > 0 && !this.isInRound ? this.game.getPayout() : 0;
  }

  /** Returns whether anything was thrown. */
  throwDice(): boolean {
    if (!this.game.canThrow()) return false;
    if (!this.isInRound) this.rounds++;
    this.thrown = this.game.getDice().map((_, index) => this.game.isSelected(index));
    this.game.throwDice();
    return true;
  }

  scoreHand(): void {
    this.game.scoreHand();
    this.best = Math.max(this.best, this.game.getScore());
  }

  /** What has happened, and what to do next. */
  get sentence(): string {
    const { game, rounds } = this;
    const hand = game.getHandName();
    if (game.isOver()) return `Game over. You lasted ${rounds} rounds, and had ${this.best} points at best.`;
    if (rounds === 0) return `A round costs ${ROUND_COST} points. Throw the dice to start one.`;
    if (!this.isInRound) return `That hand paid ${this.paid}. The next round costs ${ROUND_COST}.`;
    if (this.canSelect) return `${hand}. Pick up the dice to throw again, or score the hand.`;
    return `${hand}. That was the last throw, so score the hand.`;
  }
}
