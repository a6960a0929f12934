// The kit: everything that a student's program imports from "rollcall/kit".
import type { ReactNode } from "react";
import { beginGame, endGame } from "./canvas/current-game.js";
import { addDrawing } from "./canvas/draw-queue.js";
import type { Sprite } from "./canvas/sprite.js";
import { bigTextDrawing, boxDrawing, checkHandlers, imageDrawing } from "./canvas/surface.js";
import { spriteDrawing, textDrawing, widthOfBigText } from "./canvas/surface.js";
import type { BigStyle, GameHandlers, Rect, Style } from "./canvas/surface.js";
import { askForLine } from "./read-line.js";
import { widgets, type ButtonProps, type DieViewProps } from "./view/widgets.js";

export type { BigStyle, Rect, Sprite, Style };
export { Die } from "./die.js";
export { Hand } from "./hand.js";

/**
 * Shows the prompt, waits until the player presses Enter, and returns what they typed.
 * The answer is always text: use `Number(answer)` to get a number. When the input runs out, the program ends.
 *
 * @example const name = readLine("What is your name? ");
 */
export function readLine(prompt: string = ""): string {
  return askForLine(String(prompt)) ?? process.exit();
}

/**
 * Draws text, with its first character in column `x` (0 to 79) of row `y` (0 to 23).
 *
 * @example drawText(2, 0, `Score: ${score}`, { color: "yellow", bold: true });
 */
export function drawText(x: number, y: number, text: string, style?: Style): void {
  addDrawing(textDrawing(x, y, text, style));
}

/**
 * Draws text in big capitals, with its top left corner at (`x`, `y`). They are 3 rows high and about 4 columns wide,
 * times the style's `scale`.
 *
 * @example drawBigText(56, 2, `${score}`, { color: "gold", scale: 2 });
 */
export function drawBigText(x: number, y: number, text: string, style?: BigStyle): void {
  addDrawing(bigTextDrawing(x, y, text, style));
}

/**
 * How many columns `drawBigText` needs for this text.
 *
 * @example drawBigText(40 - bigTextWidth("Game over") / 2, 10, "Game over");
 */
export function bigTextWidth(text: string, scale: number = 1): number {
  return widthOfBigText(text, scale);
}

/**
 * Draws a frame on the outermost cells of the rectangle. With a `background`, it fills the rectangle too.
 *
 * @example drawBox({ x: 2, y: 1, width: 12, height: 3 }, { color: "green" });
 */
export function drawBox(rect: Rect, style?: Style): void {
  addDrawing(boxDrawing(rect, style));
}

/**
 * Draws a square picture with its top left corner at (`x`, `y`). It is `width` columns wide and
 * `Math.ceil(width / 2)` rows high. The names are "dice-1" to "dice-6", "mole-good", "mole-bad" and "mole-whacked".
 *
 * @example drawImage("dice-5", 10, 4, 12);
 */
export function drawImage(name: string, x: number, y: number, width: number): void {
  addDrawing(imageDrawing(name, x, y, width));
}

/**
 * Draws a picture of your own, with its top left corner at (`x`, `y`). A pixel is one column wide and half a row
 * high, times `scale`.
 *
 * @example drawSprite({ rows: ["rr.rr", "rrrrr", ".rrr.", "..r.."], colors: { r: "red" } }, 10, 4);
 */
export function drawSprite(sprite: Sprite, x: number, y: number, scale: number = 1): void {
  addDrawing(spriteDrawing(sprite, x, y, scale));
}

/**
 * Opens the canvas, and calls your functions when things happen, until `stopGame` or Ctrl-C.
 * It returns at once, so make it the last thing that `main` does.
 *
 * @example startGame({ onDraw: () => drawGame(game), onTick: () => tick(game) });
 */
export function startGame(handlers: GameHandlers): void {
  checkHandlers(handlers);
  beginGame(handlers);
}

/** Ends the game and closes the canvas. */
export function stopGame(): void {
  endGame();
}

/**
 * One die in a view. The player toggles it with the mouse or the keyboard.
 *
 * @example <DieView value={4} selected={true} onToggle={() => choose(0)} />
 */
export function DieView(props: DieViewProps): ReactNode {
  return widgets().DieView(props);
}

/**
 * A button in a view. The player presses it with the mouse or the keyboard.
 *
 * @example <Button label="Throw" onPress={throwDice} disabled={false} />
 */
export function Button(props: ButtonProps): ReactNode {
  return widgets().Button(props);
}

/**
 * Fills the terminal with a view, until the player presses Ctrl-C.
 * It returns at once, so make it the last thing that `main` does.
 *
 * @example showView(<Counter start={0} />);
 */
export function showView(view: ReactNode): void {
  void import("./view/show-view.js").then(({ openView }) => openView(view));
}
