// A player that knows only what the spec promises about a game. play.ts sends it into the sandbox as text, so
// createPlayer can use no name from outside itself.
import type { Tools } from "rollcall/testing";
import type * as Starter from "../starter/whack-a-mole.js";

export type Code = typeof Starter;
export type Game = Starter.Game;
export type Square = Starter.Square;
export type Rect = ReturnType<Code["squareBounds"]>;
export type Button = "new" | "quit";
export type Spot = { row: number; column: number };
export type Cell = { x: number; y: number };
export type Standing = Pick<Game, "score" | "lives" | "state">;
export type Player = ReturnType<typeof createPlayer>;

export interface Mole extends Spot {
  game: Game;
  /** tick brought up no such mole, so the player made one. */
  isPlanted: boolean;
  /** It was planted in a game with fields of its own, which a real mole might have filled in. */
  isDoubtful: boolean;
}

export interface Click extends Cell {
  before: Standing;
  after: Standing;
  isLayoutMended: boolean;
}

export function createPlayer(code: Code, tools: Tools) {
  const LONGEST_LULL = 300;
  /** About 80 moles, each coming and going. One in ten is of each kind, so the wanted one is all but sure to come. */
  const MOST_CHANGES = 160;
  let ticks = 0;
  let isTickUseless = false;
  let isLayoutMended = false;

  const spotsOf = (game: Game): Spot[] => game.board.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  const squareAt = (game: Game, { row, column }: Spot): Square => game.board[row][column];
  const standingOf = ({ score, lives, state }: Game): Standing => ({ score, lives, state });
  const holds = (rect: Rect, { x, y }: Cell): boolean =>
    x >= rect.x && y >= rect.y && x - rect.x < rect.width - 1e-9 && y - rect.y < rect.height - 1e-9;
  const boundsOf = (game: Game, target: Spot | Button): Rect =>
    typeof target === "string" ? code.buttonBounds(game, target) : code.squareBounds(game, target.row, target.column);

  function attempted<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }

  /** A new game. What newGame gets wrong is put right here, so that it costs only the board's points. */
  function start(): Game {
    const made = attempted(() => code.newGame());
    const squares = attempted(() => made!.board.flat()) ?? [];
    const empty = { hasMole: false, isGood: false, ticksLeft: 0, whacked: false };
    const game = { score: 0, lives: 3, state: "playing", ...made } as Game;
    if (squares.length === 0 || squares.some((square) => !square)) {
      return { ...game, board: [0, 1, 2, 3].map(() => [0, 1, 2, 3].map(() => ({ ...empty }))) };
    }
    const isShared = new Set([...squares, ...code.newGame().board.flat()]).size < 2 * squares.length;
    const own = isShared ? { ...game, board: game.board.map((line) => line.map((square) => ({ ...square }))) } : made!;
    if (!(own.lives >= 1)) own.lives = 3;
    if (!Number.isFinite(own.score)) own.score = 0;
    if (own.state !== "playing") own.state = "playing";
    return own;
  }

  /** A tenth of a second passes. Now and then the step budget is renewed, since a game may be long. */
  function tick(game: Game): void {
    if (++ticks % 32 === 0) tools.repeat(1, () => undefined);
    tools.wait(100);
    code.tick(game);
  }

  /** A tick that keeps an unattended game alive, and whose errors are for the checks of tick to report. */
  function idle(game: Game): void {
    if (game.lives < 2) game.lives = 2;
    attempted(() => tick(game));
  }

  /** Ticks until a wanted mole is up, in this game or a later one. If none comes, it plants one. */
  function findMole(isGood: boolean | undefined, where?: Spot[], given?: Game): Mole {
    let game = given ?? start();
    for (let lull = 0, changes = 0, last = 0; !isTickUseless && changes < MOST_CHANGES; lull++) {
      if (game.state !== "playing" || lull === LONGEST_LULL / 2) game = start();
      let pattern = 0;
      for (let row = 0; row < game.board.length; row++) {
        const line = game.board[row];
        for (let column = 0; column < line.length; column++) {
          const square = line[column];
          if (!square?.hasMole) continue;
          pattern += (1000 * row + column + 1) ** 2;
          if (square.whacked || (isGood !== undefined && Boolean(square.isGood) !== isGood)) continue;
          if (where && !where.some((spot) => spot.row === row && spot.column === column)) continue;
          return { game, row, column, isPlanted: false, isDoubtful: false };
        }
      }
      if (pattern !== last) [lull, changes, last] = [0, changes + 1, pattern];
      if (lull > LONGEST_LULL) {
        isTickUseless = changes === 0;
        break;
      }
      idle(game);
    }
    game = start();
    const spot = where?.[0] ?? spotsOf(game).slice(0, 2).at(-1)!;
    const isDoubtful = Object.keys(game).length > 4 || Object.keys(squareAt(game, spot)).length > 4;
    alter(game, spot, { hasMole: true, isGood: isGood ?? false, ticksLeft: 20, whacked: false });
    return { game, ...spot, isPlanted: true, isDoubtful };
  }

  /** Changes one square, and no other place on the board that shares its object. */
  function alter(game: Game, spot: Spot, fields: Partial<Square>): void {
    const square = squareAt(game, spot);
    const isPlain = Object.getPrototypeOf(square) === Object.prototype;
    const isShared = game.board.flat().filter((other) => other === square).length > 1;
    if (isPlain && (isShared || Object.isFrozen(square))) game.board[spot.row][spot.column] = { ...square, ...fields };
    else for (const [key, value] of Object.entries(fields)) Reflect.set(square, key, value);
  }

  /** The middle cell of a square or a button, then its first and its last, each if it belongs to nothing else. */
  function cellsOf(game: Game, target: Spot | Button): { middle?: Cell; first?: Cell; last?: Cell } {
    const rect = attempted(() => boundsOf(game, target));
    const rects = [...spotsOf(game), "new" as const, "quit" as const].map((any) =>
      attempted(() => boundsOf(game, any)),
    );
    const ifOwn = (x: number, y: number): Cell | undefined =>
      holds(rect!, { x, y }) && rects.filter((other) => other && holds(other, { x, y })).length === 1
        ? { x, y }
        : undefined;
    if (!rect) return {};
    const [left, top] = [Math.ceil(rect.x), Math.ceil(rect.y)];
    const [right, bottom] = [Math.ceil(rect.x + rect.width - 1e-9) - 1, Math.ceil(rect.y + rect.height - 1e-9) - 1];
    const [first, last] = [ifOwn(left, top), ifOwn(right, bottom)];
    return {
      middle: ifOwn(Math.ceil((left + right) / 2), Math.ceil((top + bottom) / 2)) ?? first ?? last,
      first,
      last,
    };
  }

  /** Where to click a square. If squareBounds gives it no cell of its own, a working layout takes its place. */
  function aim(game: Game, spot: Spot): Cell {
    const { middle } = cellsOf(game, spot);
    if (middle) return middle;
    const [width, height] = [Math.floor(60 / game.board[0].length), Math.floor(20 / game.board.length)];
    tools.swap("squareBounds", (_, row, column) => ({ x: column * width, y: 2 + row * height, width, height }));
    tools.swap("buttonBounds", (_, button) => ({ x: 62, y: button === "new" ? 2 : 6, width: 16, height: 3 }));
    isLayoutMended = true;
    return { x: spot.column * width + (width >> 1), y: 2 + spot.row * height + (height >> 1) };
  }

  function click(game: Game, { x, y }: Cell): Click {
    const before = standingOf(game);
    code.handleClick(game, x, y);
    return { x, y, before, after: standingOf(game), isLayoutMended };
  }

  /** Hits a mole. One that shrugs it off, as it may while it rises or if it wears a helmet, is tried a few more times. */
  function whack(mole: Mole, cell: Cell = aim(mole.game, mole)): Click & { isMarked: boolean } {
    const { game } = mole;
    const { isGood } = squareAt(game, mole);
    const isUp = (): boolean => {
      const square = squareAt(game, mole);
      return square.hasMole && !square.whacked && square.isGood === isGood && game.state === "playing";
    };
    const strike = () => ({ ...click(game, cell), isMarked: !isUp() });
    let hit = strike();
    for (
      let tries = 1;
      tries < 6 && isUp() && game.score === hit.before.score && game.lives === hit.before.lives;
      tries++
    ) {
      attempted(() => tick(game));
      if (!isUp()) break;
      Object.assign(game, hit.before);
      hit = strike();
    }
    return hit;
  }

  function draw(game: Game): ReturnType<Tools["canvas"]["take"]> {
    tools.canvas.take();
    code.drawGame(game);
    return tools.canvas.take();
  }

  return {
    ...{ code, tools, attempted, spotsOf, squareAt, standingOf, holds, boundsOf },
    ...{ start, tick, idle, findMole, alter, cellsOf, aim, click, whack, draw },
    isLayoutMended: (): boolean => isLayoutMended,
  };
}
