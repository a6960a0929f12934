import { causeOf } from "../../../grader/engine/testing/cause.js";
import { drawingsOf, readFrame, textBounds } from "../../../grader/engine/testing/canvas-frame.js";
import * as geometry from "../../../grader/engine/testing/canvas-geometry.js";
import { CheckFailure, outcomeOf } from "../../../grader/engine/testing/failure.js";
import { boxDrawing, imageDrawing, textDrawing } from "../../../starter/kit/canvas/surface.js";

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
