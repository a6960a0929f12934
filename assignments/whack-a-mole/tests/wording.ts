// How the checks speak of a game.
import { show } from "rollcall/testing";
import type { Button, Cell, Rect, Spot, Standing } from "./game-types.js";

const BUTTON_NAMES = { new: "New game", quit: "Quit" };

export const EDGE_HINT =
  "A cell is in a rect when x >= rect.x and x < rect.x + rect.width, and likewise for y and the height.";

export function nameOf(target: Spot | Button): string {
  return typeof target === "string" ? `the ${BUTTON_NAMES[target]} button` : `board[${target.row}][${target.column}]`;
}

export function clickOn(what: string, { x, y }: Cell): string {
  return `a click at x ${x}, y ${y}, on ${what}`;
}

export function standing({ score, lives, state }: Standing): string {
  return `score ${show(score)}, lives ${show(lives)}, state ${show(state)}`;
}

export function rectText({ x, y, width, height }: Rect): string {
  return `{ x: ${show(x)}, y: ${show(y)}, width: ${show(width)}, height: ${show(height)} }`;
}
