// The half of the player that looks at the screen and clicks. It travels into the sandbox as text, so createClicker
// can use no name from outside itself.
import type { Drawing } from "rollcall/testing";
import type { Button, Cell, Click, Game, Hit, Layout, Mole, Rect, Spot } from "./game-types.js";
import type { MoleFinder } from "./mole-finder.js";

export type Clicker = ReturnType<typeof createClicker>;

export function createClicker(finder: MoleFinder, givenLayout: Layout) {
  const { code, tools, attempted, spotsOf, squareAt, standingOf, kindOf, tryTick } = finder;
  /** The sides of a rectangle need not be whole numbers, so their sums may be off by this much. */
  const DUST = 1e-9;
  const MOST_TRIES = 6;
  let layout: Layout = {};
  let isLayoutMadeUp = false;

  /** From now on these places count, for the player and for the program. */
  function useLayout(places: Layout): void {
    layout = places;
    tools.intercept("squareBounds", (args, self, own) => layout[`${args[1]},${args[2]}`] ?? own.apply(self, args));
    tools.intercept("buttonBounds", (args, self, own) => layout[`${args[1]}`] ?? own.apply(self, args));
  }

  function makeUpLayout(game: Game): void {
    const width = Math.floor(60 / game.board[0].length);
    const height = Math.floor(20 / game.board.length);
    const places: Layout = { new: { x: 62, y: 2, width: 16, height: 3 }, quit: { x: 62, y: 6, width: 16, height: 3 } };
    for (const { row, column } of spotsOf(game)) {
      places[`${row},${column}`] = { x: column * width, y: 2 + row * height, width, height };
    }
    useLayout(places);
    isLayoutMadeUp = true;
  }

  function boundsOf(game: Game, target: Spot | Button): Rect {
    if (typeof target === "string") return layout[target] ?? code.buttonBounds(game, target);
    return layout[`${target.row},${target.column}`] ?? code.squareBounds(game, target.row, target.column);
  }

  /** The middle cell of a square or a button, its first and its last, each if it belongs to nothing else. */
  function cellsOf(game: Game, target: Spot | Button): { middle?: Cell; first?: Cell; last?: Cell } {
    const rect = attempted(() => boundsOf(game, target));
    if (!rect) return {};
    const targets: (Spot | Button)[] = [...spotsOf(game), "new", "quit"];
    const rects = targets.map((each) => attempted(() => boundsOf(game, each)));

    function ifOwn(x: number, y: number): Cell | undefined {
      const holds = (area?: Rect): boolean =>
        !!area && x >= area.x && y >= area.y && x - area.x < area.width - DUST && y - area.y < area.height - DUST;
      return holds(rect) && rects.filter(holds).length === 1 ? { x, y } : undefined;
    }

    const left = Math.ceil(rect.x);
    const top = Math.ceil(rect.y);
    const right = Math.ceil(rect.x + rect.width - DUST) - 1;
    const bottom = Math.ceil(rect.y + rect.height - DUST) - 1;
    const first = ifOwn(left, top);
    const last = ifOwn(right, bottom);
    const middle = ifOwn(Math.ceil((left + right) / 2), Math.ceil((top + bottom) / 2));
    return { middle: middle ?? first ?? last, first, last };
  }

  /** Where to click a square. If squareBounds gives it no cell of its own, a working layout takes its place. */
  function aim(game: Game, spot: Spot): Cell {
    const { middle } = cellsOf(game, spot);
    if (middle) return middle;
    makeUpLayout(game);
    const { x, y, width, height } = boundsOf(game, spot);
    return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
  }

  function click(game: Game, { x, y }: Cell): Click {
    const before = standingOf(game);
    code.handleClick(game, x, y);
    return { x, y, before, after: standingOf(game), isLayoutMadeUp };
  }

  function clickSquare(game: Game, { row, column }: Spot): Click & Spot {
    return { ...click(game, aim(game, { row, column })), row, column };
  }

  /** Hits a mole. One that shrugs it off, as it may while it rises or if it wears a helmet, is tried a few more times. */
  function whack(mole: Mole, cell: Cell = aim(mole.game, mole)): Hit {
    const { game, row, column, isDoubtful } = mole;
    const kind = kindOf(squareAt(game, mole));

    function isUp(): boolean {
      const square = squareAt(game, mole);
      return square.hasMole && !square.whacked && kindOf(square) === kind && game.state === "playing";
    }

    for (let tries = 1; ; tries++) {
      const hit = { ...click(game, cell), row, column, kind, isDoubtful, isMarked: !isUp() };
      const hasCounted = game.score !== hit.before.score || game.lives !== hit.before.lives;
      if (hit.isMarked || hasCounted || tries === MOST_TRIES) return hit;
      tryTick(game);
      if (!isUp()) return hit;
      Object.assign(game, hit.before);
    }
  }

  function draw(game: Game): Drawing[] {
    tools.canvas.take();
    code.drawGame(game);
    return tools.canvas.take();
  }

  if (Object.keys(givenLayout).length > 0) useLayout(givenLayout);
  return { boundsOf, cellsOf, aim, click, clickSquare, whack, draw, isLayoutMadeUp: () => isLayoutMadeUp };
}
