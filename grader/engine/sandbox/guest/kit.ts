// `rollcall/kit`, as a graded program meets it.
import { bigTextDrawing, boxDrawing, imageDrawing } from "../../../../starter/kit/canvas/surface.js";
import { spriteDrawing, textDrawing, widthOfBigText } from "../../../../starter/kit/canvas/surface.js";
import { Die } from "../../../../starter/kit/die.js";
import { Hand } from "../../../../starter/kit/hand.js";
import { addDrawing, startGame, stopGame } from "./canvas.js";
import { ask } from "./host.js";

function onlyInViews(): never {
  throw new Error("DieView, Button and showView are for assignments that have a view. This one has none.");
}

export const kit: Record<string, unknown> = {
  __esModule: true,
  readLine: (prompt: unknown = "") => ask("readLine", String(prompt)),
  drawText: (...args: Parameters<typeof textDrawing>) => addDrawing(textDrawing(args[0], args[1], args[2], args[3])),
  drawBox: (rect: unknown, style: unknown) => addDrawing(boxDrawing(rect, style)),
  drawImage: (...args: Parameters<typeof imageDrawing>) => addDrawing(imageDrawing(args[0], args[1], args[2], args[3])),
  drawBigText: (x: unknown, y: unknown, text: unknown, style: unknown) => addDrawing(bigTextDrawing(x, y, text, style)),
  bigTextWidth: widthOfBigText,
  drawSprite: (sprite: unknown, x: unknown, y: unknown, scale: unknown) =>
    addDrawing(spriteDrawing(sprite, x, y, scale)),
  startGame,
  stopGame,
  Die,
  Hand,
  DieView: onlyInViews,
  Button: onlyInViews,
  showView: onlyInViews,
};
