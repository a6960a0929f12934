import { drawBox, drawImage, drawText, startGame, stopGame } from "rollcall/kit";

const FACES = [4, 1, 6, 2, 5, 3];

/** A die whose face nobody else can change. */
class Dice {
  #face = 0;

  /** Rolls at once. */
  constructor() {
    this.roll();
  }

  /** The face, as a property. */
  get face(): number {
    return this.#face;
  }

  /** Shakes the cup with one draw, and picks with another. */
  roll(): number {
    Math.random();
    return (this.#face = FACES[(Math.random() * FACES.length) | 0]);
  }

  /** The face. */
  getValue(): number {
    return this.#face;
  }

  /** The face in a frame. */
  draw(x: number, y: number, width: number): void {
    drawBox({ x: x - 1, y: y - 1, width: width + 2, height: Math.ceil(width / 2) + 2 });
    drawImage(`dice-${this.#face}`, x, y, width);
  }
}

/** Five dice, lowest first. */
class Turn {
  readonly #dice = Array.from({ length: 5 }, () => new Dice());
  readonly #text: string;

  /** Rolls and sorts. */
  constructor() {
    this.#dice.forEach((die) => die.roll());
    this.#dice.sort((a, b) => a.face - b.face);
    this.#text = this.getValues().join("");
  }

  /** The faces, lowest first. */
  getValues(): number[] {
    return this.#dice.map((die) => die.face);
  }

  /** In a row. */
  draw(top = 4): void {
    this.#dice.forEach((die, index) => die.draw(3 + index * 15, top, 12));
  }

  /** They are sorted, so the ends tell. */
  isYahtzee(): boolean {
    return this.#dice[0].face === this.#dice[4].face;
  }

  /** Matches patterns in the sorted faces. */
  determineCombination(): string {
    const distinct = [...new Set(this.#text)].join("");
    if (this.isYahtzee()) return "yahtzee";
    if (/12345|23456/.test(distinct)) return "large straight";
    if (/1234|2345|3456/.test(distinct)) return "small straight";
    if (/(.)\1{3}/.test(this.#text)) return "four of a kind";
    if (distinct.length === 2) return "full house";
    return /(.)\1\1/.test(this.#text) ? "three of a kind" : "chance";
  }
}

/** Keeps every turn. */
class Yahtzee {
  readonly #turns = [new Turn()];

  /** Adds a turn. */
  nextRound(): void {
    this.#turns.push(new Turn());
  }

  /** The latest turn. */
  getTurn(): Turn {
    return this.#turns[this.#turns.length - 1];
  }

  /** Spells a Yahtzee out in colours. */
  draw(): void {
    const name = this.getTurn().determineCombination();
    drawText(3, 1, `Round ${this.#turns.length}`);
    this.getTurn().draw(5);
    if (name === "yahtzee") {
      [..."YAHTZEE"].forEach((letter, at) => drawText(3 + 2 * at, 14, letter, { color: at % 2 ? "red" : "yellow" }));
    } else {
      drawText(3, 14, `You have: ${name}`);
    }
  }
}

/** q quits, and every other key throws. */
async function main(): Promise<void> {
  const game = new Yahtzee();
  startGame({
    onDraw: game.draw.bind(game),
    onClick: game.nextRound.bind(game),
    onKey: (key) => (key === "q" ? stopGame() : game.nextRound()),
  });
}

export { Dice, main, Turn, Yahtzee };
