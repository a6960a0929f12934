// Where a click is on nothing. A game may have more buttons, so what it draws has a say.
import { either, once, voidCheck, type Drawing } from "rollcall/testing";
import { isRect } from "./board-checks.js";
import { play } from "./play.js";
import type { Cell, Game, Player, Rect } from "./player.js";
import { SCREEN, cellsIn, covers, lettersOf } from "./screen.js";

export interface Stray extends Cell {
  /** What the cell touches. */
  beside?: string;
  /** A button that is drawn as a bare word may reach this far from it. */
  isNearLabel: boolean;
}

/** What is where, while the game is played and when it is over. A drawGame that fails has cost its own points. */
const layouts = once(() =>
  either(
    () => play(layoutsOf, true),
    () => play(layoutsOf, false),
  ),
);

function layoutsOf({ findMole, spotsOf, boundsOf, aim, draw, attempted, isLayoutMended }: Player, draws: boolean) {
  const mole = findMole(false);
  const { game } = mole;
  aim(game, mole);
  return [{}, { state: "over", lives: 0 }].map((ending) => {
    Object.assign(game, ending);
    return {
      squares: spotsOf(game).map((spot) => boundsOf(game, spot)),
      buttons: [attempted(() => boundsOf(game, "new")), attempted(() => boundsOf(game, "quit"))],
      drawings: draws ? draw(game) : undefined,
      isMended: isLayoutMended(),
    };
  });
}

/** The cells that are outside the board, the buttons, and anything drawn that could be another button. */
export function straysIn(state: Game["state"]): Stray[] {
  const { squares, buttons, drawings, isMended } = layouts()[Number(state === "over")];
  const known = [...squares, ...buttons].filter(isRect);
  if (isMended || known.length < squares.length + 2) voidCheck("squareBounds or buttonBounds does not work yet.");
  const areas = new Map([
    ["the board", around(squares)],
    ["the New game button", buttons[0]!],
    ["the Quit button", buttons[1]!],
  ]);
  const key = ({ x, y }: Cell): number => y * SCREEN.width + x;
  const keysIn = (rects: Rect[]): Set<number> => new Set(rects.flatMap(cellsIn).map(key));
  const taken = keysIn([...areas.values()]);
  const isOutside = (rect: Rect): boolean => !cellsIn(rect).some((cell) => taken.has(key(cell)));
  // A box around the board or around a known button is a frame, not another button.
  const shapes = (drawings ?? []).filter((drawing) => drawing.kind !== "text").filter(isOutside);
  const labels = (drawings ?? []).flatMap(labelsIn).filter((label) => !taken.has(key(label)));
  const drawn = keysIn([...shapes, ...labels.map((label) => grown(label, 2, 0))]);
  const nearLabel = keysIn(drawings ? labels.map((label) => grown(label, 16, 2)) : [SCREEN]);
  return cellsIn(SCREEN)
    .filter((cell) => !taken.has(key(cell)) && !drawn.has(key(cell)))
    .map((cell) => ({
      ...cell,
      beside: [...areas].find(([, rect]) => covers(grown(rect, 1, 1), cell))?.[0],
      isNearLabel: nearLabel.has(key(cell)),
    }));
}

/** The words and signs of a text. A long row of one sign, such as grass, is no label. */
function labelsIn(drawing: Drawing): Rect[] {
  if (drawing.kind !== "text" || (!/[\p{L}\p{N}]/u.test(drawing.text) && drawing.text.length > 24)) return [];
  const letters = lettersOf(drawing);
  return [...new Set(letters.map(({ y }) => y))].map((y) => {
    return { x: drawing.x, y, width: letters.filter((letter) => letter.y === y).length, height: 1 };
  });
}

function around(rects: Rect[]): Rect {
  const [x, y] = [Math.min(...rects.map((rect) => rect.x)), Math.min(...rects.map((rect) => rect.y))];
  const width = Math.max(...rects.map((rect) => rect.x + rect.width)) - x;
  return { x, y, width, height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y };
}

function grown({ x, y, width, height }: Rect, columns: number, rows: number): Rect {
  return { x: x - columns, y: y - rows, width: width + 2 * columns, height: height + 2 * rows };
}
