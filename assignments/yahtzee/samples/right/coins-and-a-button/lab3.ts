import * as kit from "rollcall/kit";

const BUTTON = { x: 30, y: 18, width: 14, height: 3 };

/** One six-sided die. */
class Dice {
  private face = 1;

  /** Tosses three coins for a number from 0 to 7, until it is a face. */
  roll(): number {
    do {
      this.face = 0;
      for (let coin = 0; coin < 3; coin++) {
        this.face = this.face * 2 + (Math.random() < 0.5 ? 0 : 1);
      }
    } while (this.face < 1 || this.face > 6);
    return this.face;
  }

  /** Returns the face. */
  getValue(): number {
    return this.face;
  }

  /** Draws the face. */
  draw(x: number, y: number, width: number): void {
    const names = ["", "dice-1", "dice-2", "dice-3", "dice-4", "dice-5", "dice-6"];
    kit.drawImage(names[this.face], x, y, width);
  }
}

/** One throw of five dice. */
class Turn {
  private dice: Dice[];

  /** Makes the dice, then rolls them from the last to the first. */
  constructor() {
    this.dice = [new Dice(), new Dice(), new Dice(), new Dice(), new Dice()];
    for (let i = 4; i >= 0; i--) {
      this.dice[i].roll();
    }
  }

  /** Returns the five faces. */
  getValues(): number[] {
    return this.dice.map((die) => die.getValue());
  }

  /** Draws the dice, and the caption under them. */
  draw(): void {
    for (let i = 0; i < 5; i++) {
      this.dice[i].draw(16 * i, 2, 16);
    }
    kit.drawText(2, 12, this.isYahtzee() ? "yahtzee!!!" : this.determineCombination());
  }

  /** Compares each die with the one before. */
  isYahtzee(): boolean {
    for (let i = 1; i < 5; i++) {
      if (this.dice[i].getValue() !== this.dice[i - 1].getValue()) {
        return false;
      }
    }
    return true;
  }

  /** Names the highest combination that the dice make. */
  determineCombination(): string {
    const values = this.getValues();
    // Whether the dice show all of these faces.
    const has = (...faces: number[]): boolean => faces.every((face) => values.includes(face));
    let matchingPairs = 0;
    for (let i = 0; i < 5; i++) {
      for (let j = 0; j < i; j++) {
        if (values[i] === values[j]) matchingPairs++;
      }
    }
    switch (matchingPairs) {
      case 10:
        return "Yahtzee";
      case 6:
        return "Four Of A Kind";
      case 4:
        return "Full House";
      case 3:
        return "Three Of A Kind";
    }
    if (has(2, 3, 4, 5) && (has(1) || has(6))) return "Large Straight";
    return has(1, 2, 3, 4) || has(2, 3, 4, 5) || has(3, 4, 5, 6) ? "Small Straight" : "Chance";
  }
}

/** The game. */
class Yahtzee {
  private current = new Turn();

  /** Starts the next round. */
  nextRound(): void {
    this.current = new Turn();
  }

  /** Returns the turn. */
  getTurn(): Turn {
    return this.current;
  }

  /** Draws the turn and a button. */
  draw(): void {
    this.current.draw();
    kit.drawBox(BUTTON);
    kit.drawText(BUTTON.x + 1, BUTTON.y + 1, "Throw (x)");
  }
}

/** Only the button and the x key throw. */
function main(): void {
  const game = new Yahtzee();
  kit.startGame({
    onDraw: () => game.draw(),
    onClick: (x, y) => {
      if (x >= BUTTON.x && x < BUTTON.x + BUTTON.width && y >= BUTTON.y && y < BUTTON.y + BUTTON.height) game.nextRound();
    },
    onKey: (key) => {
      if (key === "x") game.nextRound();
    },
  });
}

main();
