import { drawImage, drawText, startGame } from "rollcall/kit";

// A die, which is rolled as soon as it is made.
export class Dice {
  value: number = Math.ceil(Math.random() * 6);

  // Rolls again.
  roll(): number {
    this.value = Math.ceil(Math.random() * 6);
    return this.value;
  }

  // The face.
  getValue(): number {
    return this.value;
  }

  // The picture.
  draw(x: number, y: number, width: number): void {
    drawImage("dice-" + this.value, x, y, width);
  }
}

// Five dice, each with a name.
export class Turn {
  one = new Dice();
  two = new Dice();
  three = new Dice();
  four = new Dice();
  five = new Dice();

  // The faces.
  getValues(): number[] {
    return [this.one.value, this.two.value, this.three.value, this.four.value, this.five.value];
  }

  // Three above and two below.
  draw(): void {
    this.one.draw(10, 3, 10);
    this.two.draw(20, 3, 10);
    this.three.draw(30, 3, 10);
    this.four.draw(15, 8, 10);
    this.five.draw(25, 8, 10);
  }

  // All the same?
  isYathzee(): boolean {
    const face = this.one.value;
    return this.two.value === face && this.three.value === face && this.four.value === face && this.five.value === face;
  }

  // The best name for the dice.
  determineCombination(): string {
    const v = this.getValues().sort();
    let steps = 0;
    for (let i = 1; i < 5; i++) {
      if (v[i] === v[i - 1] + 1) steps++;
    }
    if (this.isYathzee()) return "Yahtzee";
    if (steps === 4) return "Large straight";
    if (steps === 3 && v.includes(3) && v.includes(4)) return "Small straight";
    if (v[0] === v[3] || v[1] === v[4]) return "Four of a kind";
    if (v[0] === v[1] && v[3] === v[4] && (v[2] === v[0] || v[2] === v[4])) return "Full house";
    if (v[0] === v[2] || v[1] === v[3] || v[2] === v[4]) return "Three of a kind";
    return "Chance";
  }
}

// The game.
export class Yahtzee {
  turn: Turn;

  // Starts the first round.
  constructor() {
    this.turn = new Turn();
  }

  // Starts another.
  nextRound(): void {
    this.turn = new Turn();
  }

  // This round's turn.
  getTurn(): Turn {
    return this.turn;
  }

  // A title, the dice, and sometimes a cheer.
  draw(): void {
    drawText(30, 0, "=== YAHTZEE ===");
    this.turn.draw();
    if (this.turn.isYathzee()) {
      drawText(10, 16, "You threw a Yahtzee!");
    } else {
      drawText(10, 16, this.turn.determineCombination());
    }
  }
}

// Runs it.
export function main(): void {
  const game = new Yahtzee();
  startGame({
    // Draws.
    onDraw() {
      game.draw();
    },
    // Throws.
    onClick() {
      game.nextRound();
    },
  });
}

main();
