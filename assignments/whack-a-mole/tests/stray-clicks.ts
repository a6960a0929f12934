// A click on nothing changes nothing. A game may have more buttons, so what it draws has a say in where nothing is.
import { boundingRect, CANVAS, cellNumber, cellsIn, covers, drawingsOf, either, explain, fail } from "rollcall/testing";
import { isRect, once, show, textBounds, voidCheck, withMargin, type Cell, type Rect } from "rollcall/testing";
import { EDGE_HINT, hittingWorks } from "./clicks.js";
import type { State } from "./play.sandbox.js";
import { nameOf, play } from "./program.js";

interface Stray extends Cell {
  /** What the cell touches. Empty if nothing. */
  beside?: string;
  /** A button that is drawn as a bare word may reach this far from it. */
  isNearLabel: boolean;
}

// A drawGame that fails has cost its own points.
const screens = once(() =>
  either(
    () => play.surveyScreen(true),
    () => play.surveyScreen(false),
  ),
);

/** True for one cell in `spacing`, staggered from row to row. */
export const isOneIn = (spacing: number, { x, y }: Cell): boolean => (x + 2 * y) % spacing === 0;

/** Clicks the stray cells that `isChosen` picks. */
export function expectNoChange(state: State, isChosen: (stray: Stray) => boolean): void {
  // A handleClick that is still empty changes nothing either, and earns nothing by that.
  if (!hittingWorks("bad") && !hittingWorks("good")) {
    explain({ Tried: "clicks on a mole and on both buttons", Expected: "one of them does something" });
    const hint = "These points come once handleClick answers some click.";
    if (!play.answersSomeClick()) fail({ Got: "nothing changed", hint, at: "handleClick" });
  }
  explain({ Tried: "clicks outside the board and the buttons", Expected: "nothing changes" });
  const strays = strayCells(state);
  const change = play.findFirstChange(strays.filter(isChosen), state);
  if (!change) return;

  const { field, before, after } = change;
  const { x, y, beside }: Stray = change.stray;
  const place = beside ? `just outside ${beside}` : "outside the board and the buttons";
  const farAway = strays.filter((stray) => !stray.beside && !stray.isNearLabel).slice(-1);
  const isOffByOne = Boolean(beside) && !play.findFirstChange(farAway, state);
  const hint = "Change the game only when the click is inside a square, or inside a button that you draw.";
  fail({
    Tried: `a click at x ${x}, y ${y}, ${place}${state === "over" ? ", when the game is over" : ""}`,
    Got: field === "board" ? "the board changed" : `game.${field} went from ${show(before)} to ${show(after)}`,
    hint: isOffByOne ? EDGE_HINT : hint,
    severity: isOffByOne ? "minor" : undefined,
    at: "handleClick",
  });
}

/** The cells that are outside the board, the buttons, and anything drawn that could be another button. */
function strayCells(state: State): Stray[] {
  const { squares, buttons, drawings } = screens()[state];
  if (screens().isLayoutMadeUp || !squares.every(isRect) || !buttons.every(isRect)) {
    voidCheck("squareBounds or buttonBounds does not work yet.");
  }
  const numbersIn = (rects: Rect[]): Set<number> => new Set(rects.flatMap(cellsIn).map(cellNumber));
  const areas = [boundingRect(squares), ...buttons];
  const names = ["the board", nameOf("new"), nameOf("quit")];
  const rims = areas.map((area) => withMargin(area, 1, 1));
  const taken = numbersIn(areas);
  const isFree = (cell: Cell): boolean => !taken.has(cellNumber(cell));

  // A box around the board or around a known button is a frame. A long row of one sign, such as grass, is no label.
  const shapes = (drawings ?? []).filter((it) => it.kind !== "text").filter((shape) => cellsIn(shape).every(isFree));
  const labels = drawingsOf("text", drawings ?? [])
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text) || text.length <= 24)
    .flatMap(textBounds)
    .filter(isFree);
  const drawn = numbersIn([...shapes, ...labels.map((label) => withMargin(label, 2, 0))]);
  const nearLabels = drawings ? labels.map((label) => withMargin(label, 16, 2)) : [CANVAS];

  return cellsIn(CANVAS)
    .filter((cell) => isFree(cell) && !drawn.has(cellNumber(cell)))
    .map((cell) => ({
      x: cell.x,
      y: cell.y,
      beside: names.find((_, index) => covers(rims[index], cell)) ?? "",
      isNearLabel: nearLabels.some((rect) => covers(rect, cell)),
    }));
}
