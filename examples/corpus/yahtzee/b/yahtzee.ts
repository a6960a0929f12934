import { drawImage, drawText, startGame } from "rollcall/kit";

const SIDES = 6;
const DIE_WIDTH = 10;
const GAP = 3;

// a single die
export class Dice {
  face: number;

  // a new die is rolled straight away
  constructor() {
    this.face = this.roll();
  }

  // picks a new face
  roll(): number {
    const picked = 1 + Math.floor(Math.random() * SIDES);
    this.face = picked;
    return picked;
  }

  // the face on top
  getValue(): number {
    return this.face;
  }

  // shows the picture of the face
  draw(x: number, y: number, width: number): void {
    drawImage(`dice-${this.face}`, x, y, width);
  }
}

// five dice thrown together
export class Turn {
  cup: Dice[];

  // fills the cup and shakes it
  constructor() {
    this.cup = [new Dice(), new Dice(), new Dice(), new Dice(), new Dice()];
    this.cup.forEach((d) => d.roll());
  }

  // all of the faces
  getValues(): number[] {
    return this.cup.map((d) => d.getValue());
  }

  // puts the dice in a row
  draw(): void {
    this.cup.forEach((d, index) => d.draw(5 + index * (DIE_WIDTH + GAP), 8, DIE_WIDTH));
  }

  // true for five the same
  isYahtzee(): boolean {
    const all = this.getValues();
    return all.every((v) => v === all[0]);
  }
}

// the whole game
export class Yahtzee {
  current: Turn;

  // begins with one turn
  constructor() {
    this.current = new Turn();
  }

  // throws again
  nextRound(): void {
    this.current = new Turn();
  }

  // the turn being shown
  getTurn(): Turn {
    return this.current;
  }

  // paints the screen
  draw(): void {
    this.current.draw();
    drawText(5, 2, "Click or press a key to throw", { color: "gray" });
    if (this.current.isYahtzee()) drawText(30, 16, "*** YAHTZEE ***", { color: "gold", bold: true });
  }
}

// starts the program
export function main(): void {
  const yahtzee = new Yahtzee();
  // goes on to the next round
  const next = () => {
    yahtzee.nextRound();
  };
  startGame({ onDraw: () => yahtzee.draw(), onClick: next, onKey: next });
}
