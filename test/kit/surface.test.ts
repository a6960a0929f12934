import { bigTextDrawing, boxDrawing, checkedDrawing, checkHandlers } from "../../starter/kit/canvas/surface.js";
import { imageDrawing, spriteDrawing, textDrawing, widthOfBigText } from "../../starter/kit/canvas/surface.js";

test("a sprite is measured in cells, and keeps the look that it had when it was drawn", () => {
  const sprite = { rows: ["r", "r🐸r", "r"], colors: { r: "red" } };
  const drawn = spriteDrawing(sprite, 1, 2, 3);
  sprite.rows[0] = sprite.colors.r = "blue";
  expect(drawn).toMatchObject({ width: 9, height: 5, rows: ["r", "r🐸r", "r"], colors: { r: "red" } });
});

test("big text is as wide as its longest line", () => {
  expect(["", "1", "10\n1", "É"].map((text) => widthOfBigText(text))).toEqual([0, 3, 7, 3]);
  expect(widthOfBigText(10, 2)).toBe(14);
});

test("a drawing that is checked again stays the same, unless it was forged", () => {
  const sprite = spriteDrawing({ rows: ["r"], colors: { r: "red" } }, 1, 2, 2);
  const drawings = [sprite, bigTextDrawing(1, 2, "a", { color: "red" }), textDrawing(1, 2, "a", { bold: true })];
  expect(drawings.map(checkedDrawing)).toEqual(drawings);
  expect(checkedDrawing({ ...sprite, width: 1e9 })).toEqual(sprite);
});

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
  [() => bigTextDrawing(0, 0, "a", { scale: "huge" }), 'drawBigText needs a number for scale, but got "huge".'],
  [() => spriteDrawing(["r"], 0, 0), "drawSprite needs a Sprite first"],
  [() => spriteDrawing(3, 4, { rows: ["r"], colors: {} }), "drawSprite needs a Sprite first"],
  [() => spriteDrawing({ rows: ["r"], colors: { red: "r" } }, 0, 0), 'as in r: "red", not red: "r"'],
  [() => spriteDrawing({ rows: ["r".repeat(241)], colors: {} }, 0, 0), "at most 240 pixels"],
  [() => checkHandlers({ onDraw: undefined }), "startGame needs a function for onDraw"],
  [() => checkHandlers({ onDraw() {}, onTick: 3 }), "startGame needs a function for onTick"],
])("refuses a call that cannot mean anything (%#)", (call, message) => {
  expect(call).toThrow(message);
});
