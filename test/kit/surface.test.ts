import { boxDrawing, checkHandlers, imageDrawing, textDrawing } from "../../starter/kit/canvas/surface.js";

test("rounds to whole cells, and shows a number as text", () => {
  expect(textDrawing(2.5, -0.2, 40)).toEqual({ kind: "text", x: 3, y: 0, text: "40", style: {} });
  expect(boxDrawing({ x: "4", y: 99, width: 3.4, height: -2 })).toMatchObject({ x: 4, y: 99, width: 3, height: 0 });
  expect(imageDrawing("dice-3.png", 0, 0, 7)).toMatchObject({ name: "dice-3", width: 7, height: 4 });
});

test.each([
  [() => textDrawing("Score", 1, 2), 'drawText needs a number for x, but got "Score".'],
  [() => textDrawing(1, NaN, ""), "drawText needs a number for y, but got NaN."],
  [() => boxDrawing(3), "drawBox needs a Rect"],
  [() => boxDrawing({ x: 1, y: 1, width: 1 }), "drawBox needs a number for height, but got undefined."],
  [() => imageDrawing("dice-0", 0, 0, 8), 'no image called "dice-0". The images are dice-1,'],
  [() => imageDrawing("../images/dice-1", 0, 0, 8), "no image called"],
  [() => checkHandlers({ onDraw: undefined }), "startGame needs a function for onDraw"],
  [() => checkHandlers({ onDraw() {}, onTick: 3 }), "startGame needs a function for onTick"],
])("refuses a call that cannot mean anything (%#)", (call, message) => {
  expect(call).toThrow(message);
});
