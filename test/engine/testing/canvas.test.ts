import { causeOf } from "../../../grader/engine/testing/cause.js";
import { drawingsOf, readFrame, textBounds } from "../../../grader/engine/testing/canvas-frame.js";
import * as geometry from "../../../grader/engine/testing/canvas-geometry.js";
import { CheckFailure, outcomeOf } from "../../../grader/engine/testing/failure.js";
import {
  bigTextDrawing,
  boxDrawing,
  imageDrawing,
  spriteDrawing,
  textDrawing,
} from "../../../starter/kit/canvas/surface.js";

const rect = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

test("a rectangle ends before x + width, also when its sides are fractions", () => {
  expect(geometry.cellsIn(rect(10, 3, 2, 1))).toEqual([10, 11].map((x) => ({ x, y: 3 })));
  expect(geometry.covers(rect(10, 3, 2, 1), { x: 12, y: 3 })).toBe(false);
  expect(geometry.cellsIn(rect(0, 0, (0.1 + 0.2) * 10, 1))).toHaveLength(3);
  expect(geometry.overlap(rect(0, 0, 4, 4), rect(4, 0, 4, 4))).toBe(false);
  expect(geometry.overlap(rect(0, 0, 4, 4), rect(3, 3, 4, 4))).toBe(true);
  expect([rect(76, 0, 4, 1), rect(77, 0, 4, 1)].map(geometry.isOnCanvas)).toEqual([true, false]);
  expect(geometry.boundingRect([rect(1, 5, 2, 2), rect(6, 2, 1, 1)])).toEqual(rect(1, 2, 6, 5));
  expect(geometry.isRect(rect(0, 0, NaN, 1))).toBe(false);
});

test("a frame shows what is on top and on the canvas", () => {
  const drawings = [
    textDrawing(1, 1, "Score 1,250"),
    textDrawing(1, 5, "77"),
    boxDrawing(rect(0, 4, 9, 3), { background: "red" }),
    textDrawing(1, 24, "88"),
    imageDrawing("dice-1", 1, 1, 4),
  ];
  const frame = readFrame(drawings);

  expect(frame.rows[1].trim()).toBe("Score 1,250");
  expect([1250, 25, 77, 88].map(frame.timesShown)).toEqual([1, 0, 0, 0]);
  expect(frame.lookOf(rect(1, 1, 2, 1))).not.toBe(readFrame(drawings.slice(0, -1)).lookOf(rect(1, 1, 2, 1)));
  expect(drawingsOf("image", drawings).map(({ name }) => name)).toEqual(["dice-1"]);
});

test("an emoji is two cells wide", () => {
  expect(textBounds(textDrawing(3, 1, "a🐹\n\nb"))).toEqual([rect(3, 1, 3, 1), rect(3, 3, 1, 1)]);
});

test.each([
  ["steps", "runaway"],
  ["missing", "missing"],
  ["threw", "crash"],
  [undefined, "wrong"],
] as const)("a failure of kind %s has the cause %s", (kind, cause) => {
  const outcome = outcomeOf(() => {
    throw new CheckFailure({ message: "" }, kind);
  });
  expect(causeOf(outcome)).toBe(cause);
});

test.each([1, 2, 3])("big letters at scale %i are read as text, while a player can see them", (scale) => {
  const score = bigTextDrawing(2, 1, "é 1,250\n7", { scale });
  expect(
    readFrame([score])
      .rows.map((row) => row.trim())
      .filter(Boolean),
  ).toEqual(["E 1,250", "7"]);
  expect(readFrame([score]).timesShown(1250)).toBe(1);
  expect(textBounds(score)[1]).toEqual(rect(2, 1 + 3 * scale, 3 * scale, Math.ceil(2.5 * scale)));

  const overTheLastDigit = boxDrawing(rect(2 + 22 * scale, 0, 3 * scale, 12), { background: "blue" });
  expect(readFrame([score, overTheLastDigit]).timesShown(1250)).toBe(0);
  expect(readFrame([{ ...score, x: 80 - 22 * scale }]).timesShown(1250)).toBe(0);
});

test("sprites look alike when their pixels do, and hide only what they cover", () => {
  const look = (rows: string[], colors: object) =>
    readFrame([spriteDrawing({ rows, colors }, 0, 0)]).lookOf(rect(0, 0, 4, 2));
  expect(look(["a.", ".a"], { a: "red" })).toBe(look(["b ", " b"], { b: "red" }));
  expect(look(["a.", ".a"], { a: "red" })).not.toBe(look([".a", "a."], { a: "red" }));
  expect(look(["a"], { a: "red" })).not.toBe(look(["a"], { a: "blue" }));
  expect(look(["a"], {})).toBe(look([], {}));
  const over = spriteDrawing({ rows: ["a.a"], colors: { a: "red" } }, 0, 0);
  expect(readFrame([textDrawing(0, 0, "1234"), over]).rows[0].trimEnd()).toBe(" 2 4");
});
