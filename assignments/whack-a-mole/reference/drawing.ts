// How each piece of the game looks. Nothing in this file changes the game.

import { drawBox, drawImage, drawText, type Rect, type Style } from "rollcall/kit";
import { MOLE_KINDS, TICKS_PER_SECOND, paceAt, type MoleKind } from "./settings.js";
import type { Game, Square } from "./whack-a-mole.js";

/** The left edge of the legend and the buttons. */
export const PANEL_X = 56;

/** Draws one square, and its mole if it has one. */
export function drawSquare(square: Square, bounds: Rect): void {
  if (!square.hasMole) {
    drawBox(bounds, { color: "gray" });
    return;
  }
  const style = { color: square.kind.color, bold: true };
  drawBox(bounds, style);
  drawImage(imageOf(square), bounds.x + 1, bounds.y, bounds.width - 2);
  if (square.whacked) {
    drawCentered(bounds, bounds.y, ` ${rewardOf(square.kind)} `, style);
  }
}

/** Draws a button with its label in the middle. */
export function drawButton(bounds: Rect, label: string): void {
  drawBox(bounds, { color: "cyan" });
  drawCentered(bounds, bounds.y + 1, label, { bold: true });
}

/** Draws the score, the lives, the clock and the pace along the top. */
export function drawStatusBar(game: Game): void {
  const seconds = Math.ceil(game.timeLeft / TICKS_PER_SECOND);
  drawText(2, 0, `Score ${game.score}`, { color: "yellow", bold: true });
  drawText(18, 0, `Lives ${"♥".repeat(game.lives)}`, { color: "red", bold: true });
  drawText(34, 0, `Time ${seconds}s`, { color: seconds <= 10 ? "red" : "cyan", bold: true });
  drawText(PANEL_X, 0, `Pace x${paceAt(game.score).toFixed(1)}`, { color: "gray" });
}

/** Lists the kinds of mole, each in the color of its frame. */
export function drawLegend(): void {
  drawText(PANEL_X, 2, "WHACK-A-MOLE", { bold: true });
  for (let index = 0; index < MOLE_KINDS.length; index++) {
    const kind = MOLE_KINDS[index];
    drawText(PANEL_X, 4 + index, `■ ${kind.name}  ${rewardOf(kind)}`, { color: kind.color });
  }
}

/** Says that the game has ended, and why, in a box on top of the board. */
export function drawGameOver(game: Game): void {
  const bounds = { x: 11, y: 9, width: 30, height: 6 };
  const style = { color: "white", background: "red", bold: true };
  drawBox(bounds, style);
  drawCentered(bounds, bounds.y + 1, "GAME OVER", style);
  drawCentered(bounds, bounds.y + 3, game.lives === 0 ? "You hit too many friends." : "Time is up.", style);
  drawCentered(bounds, bounds.y + 4, `You scored ${game.score}.`, style);
}

/** The name of the picture for a square's mole. */
function imageOf(square: Square): string {
  if (square.whacked) {
    return "mole-whacked";
  }
  return square.isGood ? "mole-good" : "mole-bad";
}

/** What hitting a mole of this kind brings, in a word or two. */
function rewardOf(kind: MoleKind): string {
  return kind.isGood ? "-1 ♥" : `+${kind.points}`;
}

/** Draws text on row y, halfway between the sides of a rectangle. */
function drawCentered(bounds: Rect, y: number, text: string, style: Style): void {
  drawText(bounds.x + Math.floor((bounds.width - text.length) / 2), y, text, style);
}
