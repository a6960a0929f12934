// `rollcall/kit`, as a graded program meets it.
import { boxDrawing, imageDrawing, textDrawing } from "../../../../starter/kit/canvas/surface.js";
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
  startGame,
  stopGame,
  Die,
  Hand,
  DieView: onlyInViews,
  Button: onlyInViews,
  showView: onlyInViews,
};
