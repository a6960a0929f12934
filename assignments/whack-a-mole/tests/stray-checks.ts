// Clicks on nothing. A game may have more buttons, so what is drawn decides what counts as nothing.
import { explain, fail, once, show, voidCheck, type Drawing } from "rollcall/testing";
import { isRect } from "./board-checks.js";
import { play, type Cell, type Game, type Rect } from "./player.js";
import { SCREEN, cellsIn, covers, lettersOf } from "./screen.js";
import { works } from "./whacking-checks.js";
import { EDGE_HINT } from "./wording.js";

interface Stray extends Cell {
  /** What the cell touches. */
  beside?: string;
  /** A button that is drawn as a bare word may reach this far from it. */
  isNearLabel: boolean;
}

const STATES = ["playing", "over"] as const;

const layouts = once(() =>
  play(({ findMole, spotsOf, boundsOf, aim, draw, attempted, isLayoutMended }, states) => {
    const mole = findMole(false);
    const { game } = mole;
    aim(game, mole);
    return states.map((state) => {
      Object.assign(game, { score: 70, state }, state === "over" && { lives: 0 });
      return {
        squares: spotsOf(game).map((spot) => boundsOf(game, spot)),
        buttons: [attempted(() => boundsOf(game, "new")), attempted(() => boundsOf(game, "quit"))],
        drawings: attempted(() => draw(game)),
        isMended: isLayoutMended(),
      };
    });
  }, STATES),
);

/** The cells that are outside the board, the buttons, and anything drawn that could be another button. */
function straysIn(state: Game["state"]): Stray[] {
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

/** Clicks each cell with a bad mole in every square, so that a click which lands on any of them shows. */
function firstChange(
  strays: Stray[],
  state: Game["state"],
): { stray: Stray; change: [string, unknown, unknown] } | undefined {
  return play(
    ({ code, tools, start, findMole, spotsOf, squareAt, alter }, strays, state) => {
      const crowdedGame = (): Game => {
        const [fresh, mole] = [start().board.flat(), findMole(false)];
        // A field that differs between empty squares, such as their place, is no part of a mole.
        const isOfMole = ([key]: [string, unknown]) => Reflect.get(fresh[0], key) === Reflect.get(fresh.at(-1)!, key);
        const fields = Object.fromEntries(Object.entries(squareAt(mole.game, mole)).filter(isOfMole));
        for (const spot of spotsOf(mole.game)) alter(mole.game, spot, { ...fields, hasMole: true, isGood: false });
        return Object.assign(mole.game, { score: 70, state }, state === "over" && { lives: 0 });
      };
      const summaryOf = (game: Game): Record<string, unknown> => {
        const summary: Record<string, unknown> = { ...game, score: game.score, lives: game.lives, state: game.state };
        for (const key in summary) {
          try {
            if (typeof summary[key] === "object") summary[key] = JSON.stringify(summary[key]);
          } catch {
            delete summary[key];
          }
        }
        return summary;
      };
      let game = crowdedGame();
      let before = summaryOf(game);
      for (const [index, stray] of strays.entries()) {
        if (index % 32 === 0) tools.repeat(1, () => undefined);
        code.handleClick(game, stray.x, stray.y);
        const after = summaryOf(game);
        const field = ["score", "lives", "state", ...Object.keys(after)].find(
          (key) => !Object.is(after[key], before[key]),
        );
        if (field === undefined) continue;
        if (!stray.isNearLabel || game.score > 70 || game.state === "quit") {
          return { stray, change: [field, before[field], after[field]] as [string, unknown, unknown] };
        }
        game = crowdedGame();
        before = summaryOf(game);
      }
      return undefined;
    },
    strays,
    state,
  );
}

export function checkStrayClicks(where: "beside" | "elsewhere"): void {
  requireAnAnswer();
  for (const state of where === "beside" ? (["playing"] as const) : STATES) {
    explain({ Tried: "clicks outside the board and the buttons", Expected: "nothing changes" });
    // A staggered sample, dense enough to land on any button that is not drawn.
    const spacing = state === "over" ? 41 : where === "beside" ? 3 : 5;
    const strays = straysIn(state).filter(
      ({ x, y, beside }) => (beside !== undefined) === (where === "beside") && (x + 2 * y) % spacing === 0,
    );
    explain({ Tried: "clicks outside the board and the buttons", Expected: "nothing changes" });
    const found = firstChange(strays, state);
    if (!found) continue;
    const { stray, change } = found;
    const place = stray.beside ? `just outside ${stray.beside}` : "outside the board and the buttons";
    const [field, before, after] = change;
    const isGeneral =
      !stray.beside ||
      firstChange(
        straysIn(state)
          .filter(({ beside, isNearLabel }) => !beside && !isNearLabel)
          .slice(-1),
        state,
      );
    fail({
      Tried: `a click at x ${stray.x}, y ${stray.y}, ${place}${state === "over" ? ", when the game is over" : ""}`,
      Got: field === "board" ? "the board changed" : `game.${field} went from ${show(before)} to ${show(after)}`,
      hint: isGeneral
        ? "Change the game only when the click is inside a square, or inside a button that you draw."
        : EDGE_HINT,
      at: "handleClick",
    });
  }
}

/** A handleClick that is still empty changes nothing either, and earns nothing by that. */
function requireAnAnswer(): void {
  if (works("bad") || works("good")) return;
  explain({ Tried: "clicks on a mole and on both buttons", Expected: "one of them does something" });
  const answers = play(({ findMole, cellsOf, click }) => {
    const mole = findMole(false);
    return [mole, "new" as const, "quit" as const].some((target) => {
      const cell = cellsOf(Object.assign(mole.game, { score: 70 }), target).middle;
      const result = cell && click(mole.game, cell);
      return result !== undefined && JSON.stringify(result.before) !== JSON.stringify(result.after);
    });
  });
  if (!answers)
    fail({ Got: "nothing changed", hint: "These points come once handleClick answers some click.", at: "handleClick" });
}
