import { Hand } from "rollcall/kit";

// The game, on top of the kit's Hand
class PokerDiceGame {
  #hand = new Hand();
  #points = 100;
  #throws = 0;
  #picked = [true, true, true, true, true];

  // points
  getScore(): number {
    return this.#points;
  }

  // faces
  getDice(): number[] {
    return this.#hand.values();
  }

  // throws so far
  getThrowsTaken(): number {
    return this.#throws;
  }

  // is it picked
  isSelected(index: number): boolean {
    return this.#picked[index];
  }

  // pick or unpick
  toggle(index: number): void {
    if (this.#throws === 1 || this.#throws === 2) this.#picked[index] = !this.#picked[index];
  }

  // may we throw
  canThrow(): boolean {
    return this.#throws === 0 ? this.#points >= 10 : this.#throws < 3 && this.#picked.includes(true);
  }

  // throw what is picked
  throwDice(): void {
    if (!this.canThrow()) return;
    if (this.#throws++ === 0) this.#points -= 10;
    this.#hand.roll([0, 1, 2, 3, 4].filter((index) => this.#picked[index]));
    this.#picked.fill(false);
  }

  // cash in
  scoreHand(): void {
    if (this.#throws === 0) return;
    this.#points += this.#hand.payout();
    this.#throws = 0;
    this.#picked.fill(true);
  }

  // broke?
  isOver(): boolean {
    return this.#throws === 0 && this.#points < 10;
  }

  // for the view
  describeHand(): string {
    return `${this.#hand.category()} (${this.#hand.payout()})`;
  }
}

export { PokerDiceGame };
