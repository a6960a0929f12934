// Where a click is on nothing. A game may have more buttons, so what it draws has a say.
import { CANVAS, either, once, voidCheck, type Drawing } from "rollcall/testing";
import type { Cell, Moment, Rect } from "./game-types.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { cellsIn, covers, indexOf, isRect, lettersOf } from "./screen.js";

export interface Stray extends Cell {
  /** What the cell touches. */
  beside?: string;
  /** A button that is drawn as a bare word may reach this far from it. */
  isNearLabel: boolean;
}

interface Scene {
  squares: Rect[];
  newButton?: Rect;
  quitButton?: Rect;
  /** Undefined if drawGame fails, which has cost its own points. */
  drawings?: Drawing[];
  isLayoutMadeUp: boolean;
}

function surveyScenes(player: Player, draws: boolean): Record<Moment, Scene> {
  const { findMole, spotsOf, boundsOf, aim, draw, attempted, isLayoutMadeUp } = player;
  const mole = findMole({ kind: "bad" });
  const { game } = mole;
  aim(game, mole);
  const survey = (): Scene => ({
    squares: spotsOf(game).map((spot) => boundsOf(game, spot)),
    newButton: attempted(() => boundsOf(game, "new")),
    quitButton: attempted(() => boundsOf(game, "quit")),
    drawings: draws ? draw(game) : undefined,
    isLayoutMadeUp: isLayoutMadeUp(),
  });
  const playing = survey();
  Object.assign(game, { state: "over", lives: 0 });
  return { playing, over: survey() };
}

const scenes = once(() =>
  either(
    () => play(surveyScenes, true),
    () => play(surveyScenes, false),
  ),
);

/** The cells that are outside the board, the buttons, and anything drawn that could be another button. */
export function straysWhile(moment: Moment): Stray[] {
  const { squares, newButton, quitButton, drawings, isLayoutMadeUp } = scenes()[moment];
  if (isLayoutMadeUp || !squares.every(isRect) || !isRect(newButton) || !isRect(quitButton)) {
    voidCheck("squareBounds or buttonBounds does not work yet.");
  }
  const areas = { "the board": around(squares), "the New game button": newButton, "the Quit button": quitButton };
  const taken = indexesIn(Object.values(areas));
  const rims = Object.entries(areas).map(([name, rect]) => ({ name, rect: grown(rect, 1, 1) }));

  // A box around the board or around a known button is a frame, not another button.
  const shapes = (drawings ?? [])
    .filter((drawing) => drawing.kind !== "text")
    .filter((shape) => !cellsIn(shape).some((cell) => taken.has(indexOf(cell))));
  const labels = (drawings ?? []).flatMap(labelsIn).filter((label) => !taken.has(indexOf(label)));
  const drawn = indexesIn([...shapes, ...labels.map((label) => grown(label, 2, 0))]);
  const nearLabels = drawings ? labels.map((label) => grown(label, 16, 2)) : [CANVAS];

  return cellsIn(CANVAS)
    .filter((cell) => !taken.has(indexOf(cell)) && !drawn.has(indexOf(cell)))
    .map((cell) => ({
      x: cell.x,
      y: cell.y,
      beside: rims.find(({ rect }) => covers(rect, cell))?.name,
      isNearLabel: nearLabels.some((rect) => covers(rect, cell)),
    }));
}

/** The words and signs of a text. A long row of one sign, such as grass, is no label. */
function labelsIn(drawing: Drawing): Rect[] {
  if (drawing.kind !== "text" || (!/[\p{L}\p{N}]/u.test(drawing.text) && drawing.text.length > 24)) return [];
  const letters = lettersOf(drawing);
  const rows = new Set(letters.map(({ y }) => y));
  return [...rows].map((y) => ({ x: drawing.x, y, width: letters.filter((each) => each.y === y).length, height: 1 }));
}

function indexesIn(rects: Rect[]): Set<number> {
  const indexes = new Set<number>();
  for (const rect of rects) for (const cell of cellsIn(rect)) indexes.add(indexOf(cell));
  return indexes;
}

function around(rects: Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

function grown({ x, y, width, height }: Rect, columns: number, rows: number): Rect {
  return { x: x - columns, y: y - rows, width: width + 2 * columns, height: height + 2 * rows };
}
