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

/** Counts how often each face comes. The count of the ones is first, and that of the sixes last. */
function countFaces(values: number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const value of values) {
    counts[value - 1]++;
  }
  return counts;
}

/** Finds the most faces that come in a row: 4 for a throw that holds 2, 3, 4 and 5. */
function longestRun(counts: number[]): number {
  let longest = 0;
  let run = 0;
  for (const count of counts) {
    run = count > 0 ? run + 1 : 0;
    if (run > longest) {
      longest = run;
    }
  }
  return longest;
}

/** Names the highest combination that five values make. */
export function combinationOf(values: number[]): string {
  const counts = countFaces(values);
  const run = longestRun(counts);

  if (counts.includes(5)) {
    return "Yahtzee";
  }
  if (run === 5) {
    return "Large straight";
  }
  if (run === 4) {
    return "Small straight";
  }
  if (counts.includes(3) && counts.includes(2)) {
    return "Full house";
  }
  if (counts.includes(4)) {
    return "Four of a kind";
  }
  if (counts.includes(3)) {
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
    const firstValue = this.dice[0].getValue();
    for (const die of this.dice) {
      if (die.getValue() !== firstValue) {
        return false;
      }
    }
    return true;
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
