// The shapes that the suite shares with the scenarios that it runs in the sandbox.
import type * as Starter from "../starter/whack-a-mole.js";

export type Code = typeof Starter;
export type Game = Starter.Game;
export type Square = Starter.Square;
export type Rect = ReturnType<Code["squareBounds"]>;
export type Standing = Pick<Game, "score" | "lives" | "state">;
export type Button = "new" | "quit";
export type Moment = "playing" | "over";
export type Kind = "good" | "bad";

/** A place on the board. */
export interface Spot {
  row: number;
  column: number;
}

/** A place on the screen. */
export interface Cell {
  x: number;
  y: number;
}

/** Where things are, in place of what the student's bounds functions say. A key is a button, or "row,column". */
export type Layout = Partial<Record<string, Rect>>;

export interface Mole extends Spot {
  game: Game;
  /** tick brought up no such mole, so the player made one. */
  isPlanted: boolean;
  /** It was planted in a game with fields of its own, which a real mole might have filled in. */
  isDoubtful: boolean;
}

export interface Click extends Cell {
  before: Standing;
  after: Standing;
  /** It was aimed by a layout that the player made up. */
  isLayoutMadeUp: boolean;
}

/** A click on a mole. */
export interface Hit extends Click, Spot {
  kind: Kind;
  /** The mole vanished or became whacked. */
  isMarked: boolean;
  isDoubtful: boolean;
}
