import { drawImage, drawText, startGame } from "rollcall/kit";

const SIDES = 6;
const DICE_IN_TURN = 5;

// The layout, in cells of the 80 x 24 canvas.
const LEFT = 4;
const DICE_TOP = 6;
const DICE_WIDTH = 12;
const DICE_GAP = 3;
const CAPTION_ROW = 15;
const HELP_ROW = 21;

/** One six-sided die. */
export class Dice {
  private value = 1;

  /** Rolls the die, remembers the face that came up, and returns it. */
  roll(): number {
    this.value = Math.floor(Math.random() * SIDES) + 1;
    return this.value;
  }

  /** Returns the face that came up last. */
  getValue(): number {
    return this.value;
  }

  /** Draws the image of the face, with its top left corner at x, y. */
  draw(x: number, y: number, width: number): void {
    drawImage(`dice-${this.value}`, x, y, width);
  }
}

/** Counts the values that equal a face. */
function countOf(face: number, values: number[]): number {
  let count = 0;
  for (const value of values) {
    if (value === face) {
      count++;
    }
  }
  return count;
}

/** Says whether some face comes exactly this many times. */
function hasOfAKind(times: number, values: number[]): boolean {
  for (const value of values) {
    if (countOf(value, values) === times) {
      return true;
    }
  }
  return false;
}

/** Says whether the values hold this many faces in a row, such as 2, 3, 4 and 5. */
function hasStraight(length: number, values: number[]): boolean {
  let inARow = 0;
  for (let face = 1; face <= SIDES; face++) {
    inARow = values.includes(face) ? inARow + 1 : 0;
    if (inARow === length) {
      return true;
    }
  }
  return false;
}

/** Names the highest combination that five values make. */
export function combinationOf(values: number[]): string {
  if (hasOfAKind(5, values)) {
    return "Yahtzee";
  }
  if (hasStraight(5, values)) {
    return "Large straight";
  }
  if (hasStraight(4, values)) {
    return "Small straight";
  }
  if (hasOfAKind(3, values) && hasOfAKind(2, values)) {
    return "Full house";
  }
  if (hasOfAKind(4, values)) {
    return "Four of a kind";
  }
  if (hasOfAKind(3, values)) {
    return "Three of a kind";
  }
  return "Chance";
}

/** One throw of five dice. */
export class Turn {
  private dice: Dice[] = [];

  /** Makes five dice, and rolls each of them. */
  constructor() {
    for (let i = 0; i < DICE_IN_TURN; i++) {
      const die = new Dice();
      die.roll();
      this.dice.push(die);
    }
  }

  /** Returns the five faces. */
  getValues(): number[] {
    const values: number[] = [];
    for (const die of this.dice) {
      values.push(die.getValue());
    }
    return values;
  }

  /** Draws the dice side by side. */
  draw(): void {
    let x = LEFT;
    for (const die of this.dice) {
      die.draw(x, DICE_TOP, DICE_WIDTH);
      x += DICE_WIDTH + DICE_GAP;
    }
  }

  /** Says whether all five dice show the same face. */
  isYahtzee(): boolean {
    const values = this.getValues();
    return countOf(values[0], values) === DICE_IN_TURN;
  }

  /** Names the highest combination that the dice make. */
  determineCombination(): string {
    return combinationOf(this.getValues());
  }
}

/** The game: one turn after another. */
export class Yahtzee {
  private turn = new Turn();

  /** Starts the next round, with a new turn. */
  nextRound(): void {
    this.turn = new Turn();
  }

  /** Returns the turn of this round. */
  getTurn(): Turn {
    return this.turn;
  }

  /** Draws the dice, and a caption that names what was thrown. */
  draw(): void {
    const color = this.turn.isYahtzee() ? "yellow" : "cyan";
    this.turn.draw();
    drawText(LEFT, CAPTION_ROW, this.turn.determineCombination(), { color: color, bold: true });
    drawText(LEFT, HELP_ROW, "Click or press a key to throw again.");
  }
}

/** Shows the game, and starts the next round on each click or key. */
export function main(): void {
  const game = new Yahtzee();
  startGame({
    onDraw: () => game.draw(),
    onClick: () => game.nextRound(),
    onKey: () => game.nextRound(),
  });
}
