import { randomInt } from "node:crypto";
import { drawImage } from "rollcall/kit";

// One die.
export class Dice {
  private state = { face: 1 };

  // Rolls.
  roll = (): number => (this.state.face = randomInt(1, 7));

  // Reads.
  getValue = (): number => this.state.face;

  // Draws.
  draw = (x: number, y: number, width: number): void => drawImage(`dice-${this.getValue()}`, x, y, width);
}
