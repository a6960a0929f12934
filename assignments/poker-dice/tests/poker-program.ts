import { load, type Program } from "rollcall/testing";
import type * as Model from "../starter/model.js";
import type * as View from "../starter/view.js";

export type Code = typeof Model & typeof View;
export type Poker = Program<Code>;
export type Game = Model.PokerDiceGame;

/** One call that changes a game. A number toggles that die. */
export type Move = "throw" | "score" | number;

export const POSITIONS = [0, 1, 2, 3, 4];
export const FACES = [1, 2, 3, 4, 5, 6];

export function loadPoker(seed?: string | number): Poker {
  return load<Code>({ seed });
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

export function selectionText(selected: readonly number[]): string {
  if (selected.length === 0) return "no die selected";
  if (selected.length === POSITIONS.length) return "all five dice selected";
  return `${selected.length === 1 ? "die" : "dice"} ${selected.join(", ")} selected`;
}

/** A list as lines that fit a message. */
export function wrapped(items: string[]): string {
  return (items.join(", ").match(/\S.{0,60}(,(?= )|$)/g) ?? items).join("\n");
}
