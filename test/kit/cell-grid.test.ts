import { CellGrid } from "../../starter/kit/canvas/cell-grid.js";
import { bigTextDrawing, spriteDrawing, type Drawing } from "../../starter/kit/canvas/surface.js";

// It finds its files by import.meta, which jest lacks.
jest.mock("../../starter/kit/canvas/images.js", () => ({}));

function cellsOf(drawing: Drawing, inColour: boolean) {
  const grid = new CellGrid(8, 3, inColour);
  grid.draw(drawing);
  return grid.rows;
}
const textOf = (drawing: Drawing) => cellsOf(drawing, false).map((row) => row.map(({ text }) => text).join(""));
const FACE = { rows: ["rkr.", "rrrb"], colors: { r: "red", k: "black", b: "no such colour" } };

test("big letters are half blocks", () => {
  expect(textOf(bigTextDrawing(0, 0, "hi"))).toEqual(["█ █ ▀█▀ ", "█▀█  █  ", "▀ ▀ ▀▀▀ "]);
  expect(cellsOf(bigTextDrawing(0, 0, "h", { color: "red" }), true)[0][0]).toEqual({ text: " ", background: "red" });
});

test("a sprite has two pixels to a cell, and without colours its black is a gap", () => {
  expect(cellsOf(spriteDrawing(FACE, 0, 0), true)[0].slice(0, 4)).toEqual([
    { text: " ", background: "red" },
    { text: "▄", color: "red", background: "black" },
    { text: " ", background: "red" },
    { text: "▄", color: "white" },
  ]);
  expect(textOf(spriteDrawing(FACE, -1, 1, 2))).toEqual(["        ", "█  ██   ", "███████ "]);
});

test("a huge scale costs no more than the grid", () => {
  expect(textOf(spriteDrawing(FACE, 0, 0, 1e9))).toEqual(Array(3).fill("████████"));
});
