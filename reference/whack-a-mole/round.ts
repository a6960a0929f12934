import type { Square } from "../../assignments/whack-a-mole/reference/whack-a-mole.js";
import type { Settings } from "./settings.js";
import { TimedGame } from "./timed-game.js";

const SWING_TICKS = 3;
const FRIEND_HIT_TICKS = 3;

/** One game, and what the screen needs to remember about it. None of that changes the score. */
export class Round {
  readonly game: TimedGame;
  hits = 0;
  swings = 0;
  streak = 0;
  bestStreak = 0;
  private clock: "ready" | "running" | "paused" = "ready";
  private ticks = 0;
  private risen = new Set<Square>();
  private lastSwing?: { square: Square; tick: number };
  private lastFriendHit = -Infinity;

  constructor(settings: Settings) {
    this.game = new TimedGame(settings);
  }

  get phase(): "ready" | "running" | "paused" | "over" {
    return this.game.state === "playing" ? this.clock : "over";
  }

  /** A friend was hit a moment ago. */
  get isFriendHit(): boolean {
    return this.phase === "running" && this.ticks - this.lastFriendHit < FRIEND_HIT_TICKS;
  }

  startOrPause(): void {
    this.clock = this.clock === "running" ? "paused" : "running";
  }

  tick(): void {
    if (this.phase !== "running") return;
    this.risen = new Set(this.game.board.flat().filter((square) => square.hasMole));
    this.ticks++;
    this.game.tick();
  }

  swing(row: number, column: number): void {
    if (this.phase !== "running") return;
    const square = this.game.board[row][column];
    // A double click on a mole is no miss.
    if (square.hasMole && square.whacked) return;
    const { score, lives } = this.game;
    this.game.whack(square);
    this.swings++;
    this.lastSwing = { square, tick: this.ticks };
    if (this.game.lives < lives) this.lastFriendHit = this.ticks;
    const isHit = this.game.score > score;
    if (isHit) this.hits++;
    this.streak = isHit ? this.streak + 1 : 0;
    this.bestStreak = Math.max(this.bestStreak, this.streak);
  }

  /** The mole is in the first or the last tick of its time up. */
  isPeeking(square: Square): boolean {
    return !square.whacked && (!this.risen.has(square) || square.ticksLeft === 1);
  }

  isUnderMallet(square: Square): boolean {
    return this.lastSwing?.square === square && this.ticks - this.lastSwing.tick < SWING_TICKS;
  }
}
