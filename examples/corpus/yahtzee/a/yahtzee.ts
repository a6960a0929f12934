// Yahtzee
import { drawImage, drawText, startGame } from "rollcall/kit";

/** One six-sided die. */
export class Dice {
  private value = 1;

  /** Rolls the die, remembers the face that came up, and returns it. */
  roll(): number {
    this.value = Math.floor(Math.random() * 6) + 1;
    return this.value;
  }

  /** Returns the face that came up last. */
  getValue(): number {
    return this.value;
  }

  /** Draws the image of the face, with its top left corner at x, y. */
  draw(x: number, y: number, width: number): void {
    drawImage("dice-" + this.value, x, y, width);
  }
}

/** One throw of five dice. */
export class Turn {
  private dice: Dice[] = [];

  /** Makes five dice and rolls them. */
  constructor() {
    for (let i = 0; i < 5; i++) {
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

  /** Draws the dice, none on top of another. */
  draw(): void {
    for (let i = 0; i < this.dice.length; i++) {
      this.dice[i].draw(2 + i * 14, 4, 12);
    }
  }

  /** Says whether all five dice show the same face. */
  isYahtzee(): boolean {
    const faces = this.getValues();
    for (let i = 1; i < faces.length; i++) {
      if (faces[i] !== faces[0]) {
        return false;
      }
    }
    return true;
  }

  /** Names the highest combination that the dice make. */
  determineCombination(): string {
    // TODO: this one is the bonus. If you skip it, leave it as it is and do not call it.
    throw new Error("TODO: write Turn.determineCombination");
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

  /** Draws the dice, and a caption. */
  draw(): void {
    this.turn.draw();
    if (this.turn.isYahtzee()) {
      drawText(2, 13, "Yahtzee!");
    } else {
      drawText(2, 13, "Try again");
    }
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
