// The model: the rules of poker dice. It knows nothing about how the game is shown.
import { Die } from "rollcall/kit";

export const STARTING_SCORE = 100;
export const ROUND_COST = 10;
export const THROWS_PER_ROUND = 3;

/** What each hand pays, the best hand first. */
export const PAYOUTS: Record<string, number> = {
  "Five of a kind": 30,
  Straight: 20,
  "Four of a kind": 15,
  "Full house": 12,
  "Three of a kind": 8,
  "Two pairs": 5,
  Nothing: 0,
};

/** Counts the dice that show each face, and puts the largest count first: 2 5 2 2 5 gives 3, 2, 0, 0, 0, 0. */
function countFaces(faces: number[]): number[] {
  const counts: number[] = [];
  for (let face = 1; face <= 6; face++) {
    counts.push(faces.filter((other) => other === face).length);
  }
  return counts.sort((a, b) => b - a);
}

/** Names the hand that five faces make. The name is one of those in PAYOUTS. */
export function nameHand(faces: number[]): string {
  const [most, nextMost] = countFaces(faces);
  if (most === 5) return "Five of a kind";
  if (most === 4) return "Four of a kind";
  if (most === 3) return nextMost === 2 ? "Full house" : "Three of a kind";
  if (most === 2) return nextMost === 2 ? "Two pairs" : "Nothing";

  // All five faces differ. They are in a row unless they hold both a 1 and a 6.
  return faces.includes(1) && faces.includes(6) ? "Nothing" : "Straight";
}

/** One player's game, from the first round until the points run out. */
export class PokerDiceGame {
  private score = STARTING_SCORE;
  private throwsTaken = 0;
  private dice = [new Die(), new Die(), new Die(), new Die(), new Die()];
  private selected = new Set<number>();

  /** The player's points. */
  getScore(): number {
    return this.score;
  }

  /** The five faces, from left to right. */
  getDice(): number[] {
    return this.dice.map((die) => die.value);
  }

  /** How often the dice have been thrown in this round. It is 0 between rounds. */
  getThrowsTaken(): number {
    return this.throwsTaken;
  }

  /** The name of the hand that the dice show now. */
  getHandName(): string {
    return nameHand(this.getDice());
  }

  /** What the dice would pay if they were scored now. */
  getPayout(): number {
    return PAYOUTS[this.getHandName()];
  }

  /** Will this die be thrown next? A round's first throw takes all five. */
  isSelected(index: number): boolean {
    return this.throwsTaken === 0 || this.selected.has(index);
  }

  /** Selects a die for the next throw, or puts it back. */
  toggle(index: number): void {
    if (this.throwsTaken === 0 || this.throwsTaken === THROWS_PER_ROUND) return;
    if (this.selected.has(index)) {
      this.selected.delete(index);
    } else {
      this.selected.add(index);
    }
  }

  /** A first throw must be paid for. A later one needs a selected die, and none can be selected after the last. */
  canThrow(): boolean {
    if (this.throwsTaken === 0) return this.score >= ROUND_COST;
    return this.selected.size > 0;
  }

  /** Throws the selected dice. The first throw starts a round, and pays for it. */
  throwDice(): void {
    if (!this.canThrow()) return;
    if (this.throwsTaken === 0) this.score -= ROUND_COST;
    this.dice.forEach((die, index) => {
      if (this.isSelected(index)) die.roll();
    });
    this.selected.clear();
    this.throwsTaken++;
  }

  /** Ends the round, and adds what the hand pays to the score. */
  scoreHand(): void {
    if (this.throwsTaken === 0) return;
    this.score += this.getPayout();
    this.throwsTaken = 0;
  }

  /** The game is over when the next round cannot be paid for. */
  isOver(): boolean {
    return this.throwsTaken === 0 && this.score < ROUND_COST;
  }
}
