import { Die } from "./die.js";

const POSITIONS = [0, 1, 2, 3, 4];

/** What each category pays, best first. */
const PAYOUTS = {
  "Five of a kind": 30,
  Straight: 20,
  "Four of a kind": 15,
  "Full house": 12,
  "Three of a kind": 8,
  "Two pairs": 5,
  "One pair": 0,
  Nothing: 0,
};

/** Five dice. A new hand has already been rolled. */
export class Hand {
  private readonly dice = POSITIONS.map(() => new Die());

  /** The five faces, from left to right. Changing the array does not change the hand. */
  values(): number[] {
    return this.dice.map((die) => die.value);
  }

  /** Throws dice again: `roll([0, 4])` throws the first and the last, and `roll()` throws all five. */
  roll(indices: readonly number[] = POSITIONS): void {
    if (!Array.isArray(indices) || indices.some((index) => !POSITIONS.includes(index))) {
      throw new RangeError(`Hand.roll needs an array of positions from 0 to 4, but got ${JSON.stringify(indices)}.`);
    }
    for (const index of new Set<number>(indices)) this.dice[index].roll();
  }

  /**
   * The best thing that the dice show: "Five of a kind", "Straight", "Four of a kind", "Full house",
   * "Three of a kind", "Two pairs", "One pair" or "Nothing".
   */
  category(): string {
    return categoryOf(this.values());
  }

  /** The points that the category pays: 30, 20, 15, 12, 8 or 5, and 0 for one pair or nothing. */
  payout(): number {
    return PAYOUTS[categoryOf(this.values())];
  }
}

function categoryOf(faces: number[]): keyof typeof PAYOUTS {
  const [most, nextMost] = [...new Set(faces)]
    .map((face) => faces.filter((other) => other === face).length)
    .sort((a, b) => b - a);
  if (most === 5) return "Five of a kind";
  if (most === 4) return "Four of a kind";
  if (most === 3) return nextMost === 2 ? "Full house" : "Three of a kind";
  if (most === 2) return nextMost === 2 ? "Two pairs" : "One pair";
  return Math.max(...faces) - Math.min(...faces) === 4 ? "Straight" : "Nothing";
}
