import { payout, PokerDie } from "./dice.js";

enum Phase {
  Waiting,
  First,
  Second,
  Third,
}

/** The game. */
export class PokerDiceGame {
  private phase: Phase;
  private readonly dice: PokerDie[] = [];

  /** Sets the table. */
  constructor(private score: number = 100) {
    this.phase = Phase.Waiting;
    for (let i = 0; i < 5; i++) this.dice.push(new PokerDie());
    this.throwDice = this.throwDice.bind(this);
  }

  /** The score. */
  public getScore(): number {
    return this.score;
  }

  /** The faces. */
  public getDice(): number[] {
    return this.dice.map((die) => die.face);
  }

  /** The throws. */
  public getThrowsTaken(): number {
    return this.phase;
  }

  /** The selection. */
  public isSelected(index: number): boolean {
    return this.dice[index].selected;
  }

  /** Changes the selection. */
  public toggle(index: number): void {
    switch (this.phase) {
      case Phase.First:
      case Phase.Second:
        this.dice[index].selected = !this.dice[index].selected;
    }
  }

  /** Whether a throw is allowed. */
  public canThrow(): boolean {
    return !this.isOver() && this.phase !== Phase.Third && this.dice.some((die) => die.selected);
  }

  /** Throws, from right to left. */
  public throwDice(): void {
    if (this.canThrow()) {
      if (this.phase === Phase.Waiting) this.score -= 10;
      for (const die of [...this.dice].reverse()) {
        if (die.selected) die.roll();
        die.selected = false;
      }
      this.phase++;
    }
  }

  /** Scores. */
  public scoreHand(): void {
    if (this.phase !== Phase.Waiting) {
      this.score += payout(this.dice);
      this.phase = Phase.Waiting;
      for (const die of this.dice) die.selected = true;
    }
  }

  /** Whether the money is gone. */
  public isOver(): boolean {
    return this.phase === Phase.Waiting && this.score < 10;
  }
}
