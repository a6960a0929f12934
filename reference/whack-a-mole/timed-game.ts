import * as rules from "../../assignments/whack-a-mole/reference/whack-a-mole.js";
import { MOLE_KINDS, SKILL_LEVELS, TICKS_PER_GAME, TICKS_PER_SECOND, paceAt, randomKind } from "./settings.js";
import type { MoleKind, Settings } from "./settings.js";

/** An empty board is dull, so the next mole hurries. */
const CHANCE_ON_EMPTY_BOARD = 0.3;

/** The reference's game with the arcade's extras: a clock, kinds of mole, skill levels and a rising pace. */
export class TimedGame implements rules.Game {
  board: rules.Square[][];
  score: number;
  lives: number;
  state: rules.Game["state"];
  /** In ticks. */
  timeLeft = TICKS_PER_GAME;
  private readonly kinds = new Map<rules.Square, MoleKind>();

  constructor(readonly settings: Settings) {
    ({ board: this.board, score: this.score, lives: this.lives, state: this.state } = rules.newGame(settings.size));
  }

  kindIn(square: rules.Square): MoleKind {
    return this.kinds.get(square) ?? MOLE_KINDS[0];
  }

  tick(): void {
    const molesPerSecond = SKILL_LEVELS[this.settings.skill].molesPerSecond * paceAt(this.score);
    const isEmpty = this.board.flat().every((square) => !square.hasMole);
    if (Math.random() < (isEmpty ? CHANCE_ON_EMPTY_BOARD : molesPerSecond / TICKS_PER_SECOND)) this.raiseMole();
    rules.ageMoles(this);
    if (--this.timeLeft === 0) this.state = "over";
  }

  whack(square: rules.Square): void {
    const { score } = this;
    rules.whack(this, square);
    // The rules say whether a hit scores, and the mole's kind says how much.
    if (this.score > score) this.score = score + this.kindIn(square).points;
  }

  private raiseMole(): void {
    const square = rules.randomEmptySquare(this);
    if (!square) return;
    const kind = randomKind();
    const usualTicks = SKILL_LEVELS[this.settings.skill].ticksUp / kind.speed / paceAt(this.score);
    this.kinds.set(square, kind);
    rules.raiseMole(square, kind.isGood, Math.ceil(usualTicks * (0.8 + Math.random() / 2)));
  }
}
