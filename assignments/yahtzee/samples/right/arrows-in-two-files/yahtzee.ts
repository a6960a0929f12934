import { drawText, startGame } from "rollcall/kit";
import { Dice } from "./dice";

export { Dice };

const BY_COUNTS: Record<string, string> = { 5: "YAHTZEE", 41: "FOUR OF A KIND", 32: "FULL HOUSE", 311: "THREE OF A KIND" };

// Five dice, and what they showed when they were rolled.
export class Turn {
  private dice = [1, 2, 3, 4, 5].map(() => new Dice());
  private values = this.dice.map((die) => die.roll());

  // A copy of the faces.
  getValues = (): number[] => [...this.values];

  // A staircase.
  draw = (): void => this.dice.forEach((die, step) => die.draw(step * 9, step * 3, 8));

  // One face only.
  isYahtzee = (): boolean => new Set(this.values).size === 1;

  // Straights first, then the counts from high to low.
  determineCombination = (): string => {
    const seen = this.values.reduce((bits, value) => bits | (1 << (value - 1)), 0);
    if (seen === 0b011111 || seen === 0b111110) return "LARGE STRAIGHT";
    if ([0b001111, 0b011110, 0b111100].some((run) => (seen & run) === run)) return "SMALL STRAIGHT";
    const counts = [...new Set(this.values)].map((face) => this.values.filter((value) => value === face).length);
    return BY_COUNTS[counts.sort().reverse().join("")] ?? "CHANCE";
  };
}

// The game works its caption out once a round.
export class Yahtzee {
  private turn!: Turn;
  private caption = "";
  private yahtzees = 0;

  // Starts with a round.
  constructor() {
    this.nextRound();
  }

  // A new turn.
  nextRound = (): void => {
    this.turn = new Turn();
    this.caption = this.turn.determineCombination();
    if (this.turn.isYahtzee()) this.yahtzees++;
  };

  // The turn.
  getTurn = (): Turn => this.turn;

  // Everything.
  draw = (): void => {
    drawText(50, 1, `Yahtzees so far: ${this.yahtzees}`);
    drawText(50, 3, this.caption);
    this.turn.draw();
  };
}

// The methods are arrows, so they can be handed over as they are.
export const main = (): void => {
  const { draw, nextRound } = new Yahtzee();
  startGame({ onDraw: draw, onClick: nextRound, onKey: nextRound });
};
