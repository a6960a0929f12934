import { randomInt } from "node:crypto";

const PAYS = new Map([
  ["5", 30],
  ["41", 15],
  ["32", 12],
  ["311", 8],
  ["221", 5],
]);

export interface Snapshot {
  score: number;
  dice: number[];
  selected: boolean[];
  canThrow: boolean;
}

// What a hand pays, by the shape of its groups.
function payFor(dice: readonly number[]): number {
  const groups = [...new Set(dice)].map((face) => dice.filter((other) => other === face).length);
  if (groups.length === 5) return Math.max(...dice) - Math.min(...dice) === 4 ? 20 : 0;
  return PAYS.get(groups.sort().reverse().join("")) ?? 0;
}

// A game that tells its listeners when it changes.
export class PokerDiceGame {
  private state = { score: 100, dice: [1, 2, 3, 4, 5], throws: 0, chosen: [] as number[] };
  private listeners = new Set<() => void>();
  private snapshot = this.takeSnapshot();

  // Adds a listener, and returns the way to remove it.
  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  // The same object until something changes.
  getSnapshot = () => this.snapshot;

  // Reads the whole game.
  private takeSnapshot(): Snapshot {
    const dice = this.getDice();
    return { score: this.getScore(), dice, selected: dice.map((_, i) => this.isSelected(i)), canThrow: this.canThrow() };
  }

  // Changes the state and tells everyone.
  private update(change: Partial<typeof this.state>) {
    this.state = { ...this.state, ...change };
    this.snapshot = this.takeSnapshot();
    this.listeners.forEach((listener) => listener());
  }

  // Score.
  getScore() {
    return this.state.score;
  }

  // Faces.
  getDice() {
    return [...this.state.dice];
  }

  // Throws.
  getThrowsTaken() {
    return this.state.throws;
  }

  // Selection.
  isSelected(index: number) {
    return this.getThrowsTaken() === 0 || this.state.chosen.includes(index);
  }

  // Toggle.
  toggle(index: number) {
    if (this.getThrowsTaken() % 3 === 0) return;
    const { chosen } = this.state;
    this.update({ chosen: chosen.includes(index) ? chosen.filter((i) => i !== index) : [...chosen, index] });
  }

  // Allowed?
  canThrow() {
    return this.getThrowsTaken() === 0 ? !this.isOver() : this.state.chosen.length > 0;
  }

  // Throw. It rolls five, and keeps those it needs.
  throwDice() {
    if (!this.canThrow()) return;
    const { score, dice, throws } = this.state;
    const fresh = dice.map(() => randomInt(1, 7));
    this.update({
      score: throws === 0 ? score - 10 : score,
      dice: dice.map((face, i) => (this.isSelected(i) ? fresh[i] : face)),
      throws: throws + 1,
      chosen: [],
    });
  }

  // Score the hand.
  scoreHand() {
    if (this.getThrowsTaken() === 0) return;
    this.update({ score: this.getScore() + payFor(this.getDice()), throws: 0, chosen: [] });
  }

  // Over?
  isOver() {
    return this.getThrowsTaken() === 0 && this.getScore() < 10;
  }
}
