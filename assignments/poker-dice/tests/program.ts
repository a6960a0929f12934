// Loads the student's program, and holds the facts of the spec.
import { FACES, load, type Program, type SandboxModule } from "rollcall/testing";
import type * as Model from "../starter/model.js";
import type * as View from "../starter/view.js";
import type * as ModelModule from "./model.sandbox.js";
import type * as ViewModule from "./view.sandbox.js";

export type Code = typeof Model & typeof View;
export type Game = Model.PokerDiceGame;

/** The program, with the sandbox module for each of its halves. */
export interface PokerProgram extends Program<Code> {
  model: SandboxModule<typeof ModelModule>;
  view: SandboxModule<typeof ViewModule>;
}

/** One call that changes a game. A number toggles that die. */
export type Move = "throw" | "score" | number;

/** All that a view can ask a game. */
export interface GameState {
  score: number;
  dice: number[];
  throws: number;
  selected: number[];
  canThrow: boolean;
  isOver: boolean;
}

export const POSITIONS = [0, 1, 2, 3, 4];

export function loadProgram(seed?: number): PokerProgram {
  const program = load<Code>({ seed });
  return Object.assign(program, {
    model: program.use<typeof ModelModule>("./model.sandbox.js"),
    view: program.use<typeof ViewModule>("./view.sandbox.js"),
  });
}

export function callOf(move: Move): string {
  return move === "throw" ? "throwDice()" : move === "score" ? "scoreHand()" : `toggle(${move})`;
}

export function makeMove(game: Game, move: Move): void {
  if (move === "throw") game.throwDice();
  else if (move === "score") game.scoreHand();
  else game.toggle(move);
}

export function areFiveFaces(dice: unknown): dice is number[] {
  return Array.isArray(dice) && dice.length === 5 && dice.every((face) => FACES.includes(face));
}

export function diceText(positions: readonly number[]): string {
  return `${positions.length === 1 ? "die" : "dice"} ${positions.join(", ")}`;
}

export function selectionText(selected: readonly number[]): string {
  if (selected.length === 0) return "no die selected";
  return selected.length === POSITIONS.length ? "all five dice selected" : `${diceText(selected)} selected`;
}
